;; The network's inner loops, in WebAssembly because JavaScript has no vector instructions.
;; A row is 64 floats, or 256 bytes, and is named by its number. A list holds row numbers, and is
;; named by the addresses at which it starts and ends. After a change: npm run bots:kernel.
(module
  (import "network" "memory" (memory 1))

  ;; Sets the row `target` to the row `base` plus each listed row.
  (func (export "sum") (param $target i32) (param $base i32) (param $start i32) (param $end i32)
    (local $part i32) (local $item i32) (local $at i32)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)

    ;; A quarter of a row at a time, so that its sums stay in registers.
    (loop $parts
      (local.set $at (i32.add (i32.shl (local.get $base) (i32.const 8)) (local.get $part)))
      (local.set $a (v128.load offset=0 (local.get $at)))
      (local.set $b (v128.load offset=16 (local.get $at)))
      (local.set $c (v128.load offset=32 (local.get $at)))
      (local.set $d (v128.load offset=48 (local.get $at)))

      (local.set $item (local.get $start))
      (block $done
        (loop $items
          (br_if $done (i32.eq (local.get $item) (local.get $end)))
          (local.set $at
            (i32.add (i32.shl (i32.load (local.get $item)) (i32.const 8)) (local.get $part)))
          (local.set $a (f32x4.add (local.get $a) (v128.load offset=0 (local.get $at))))
          (local.set $b (f32x4.add (local.get $b) (v128.load offset=16 (local.get $at))))
          (local.set $c (f32x4.add (local.get $c) (v128.load offset=32 (local.get $at))))
          (local.set $d (f32x4.add (local.get $d) (v128.load offset=48 (local.get $at))))
          (local.set $item (i32.add (local.get $item) (i32.const 4)))
          (br $items)))

      (local.set $at (i32.add (i32.shl (local.get $target) (i32.const 8)) (local.get $part)))
      (v128.store offset=0 (local.get $at) (local.get $a))
      (v128.store offset=16 (local.get $at) (local.get $b))
      (v128.store offset=32 (local.get $at) (local.get $c))
      (v128.store offset=48 (local.get $at) (local.get $d))

      (local.set $part (i32.add (local.get $part) (i32.const 64)))
      (br_if $parts (i32.lt_u (local.get $part) (i32.const 256)))))

  ;; Multiplies each positive float of the row `sums` by its like in `weights`, and adds them up.
  (func (export "output") (param $sums i32) (param $weights i32) (result f32)
    (local $part i32) (local $total v128)
    (local.set $sums (i32.shl (local.get $sums) (i32.const 8)))
    (local.set $weights (i32.shl (local.get $weights) (i32.const 8)))

    (loop $parts
      (local.set $total
        (f32x4.add
          (local.get $total)
          (f32x4.mul
            (f32x4.pmax
              (v128.load (i32.add (local.get $sums) (local.get $part)))
              (v128.const f32x4 0 0 0 0))
            (v128.load (i32.add (local.get $weights) (local.get $part))))))
      (local.set $part (i32.add (local.get $part) (i32.const 16)))
      (br_if $parts (i32.lt_u (local.get $part) (i32.const 256))))

    (f32.add
      (f32.add (f32x4.extract_lane 0 (local.get $total)) (f32x4.extract_lane 1 (local.get $total)))
      (f32.add (f32x4.extract_lane 2 (local.get $total)) (f32x4.extract_lane 3 (local.get $total)))))

  ;; For training. Adds the row `source` to the row that lies `shift` rows after each listed one.
  (func (export "spread") (param $source i32) (param $shift i32) (param $item i32) (param $end i32)
    (local $from i32) (local $at i32) (local $stop i32)

    (block $done
      (loop $items
        (br_if $done (i32.eq (local.get $item) (local.get $end)))
        (local.set $from (i32.shl (local.get $source) (i32.const 8)))
        (local.set $at
          (i32.shl (i32.add (i32.load (local.get $item)) (local.get $shift)) (i32.const 8)))
        (local.set $stop (i32.add (local.get $at) (i32.const 256)))

        (loop $parts
          (v128.store offset=0 (local.get $at)
            (f32x4.add (v128.load offset=0 (local.get $at)) (v128.load offset=0 (local.get $from))))
          (v128.store offset=16 (local.get $at)
            (f32x4.add (v128.load offset=16 (local.get $at)) (v128.load offset=16 (local.get $from))))
          (local.set $from (i32.add (local.get $from) (i32.const 32)))
          (local.set $at (i32.add (local.get $at) (i32.const 32)))
          (br_if $parts (i32.ne (local.get $at) (local.get $stop))))

        (local.set $item (i32.add (local.get $item) (i32.const 4)))
        (br $items)))))

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { minutesAndSeconds } from '../wording.ts';
import { type ServerClock, secondsUntil } from './server-clock.ts';

const TICK_MS = 250;

/** A screen reader announces the time at these seconds, and not at every tick. */
const WARNINGS = [10, 30, 60];
const URGENT_SECONDS = 30;

/** The time left in a real-time mission. It locks nothing at 0:00, because the server decides. */
export function Countdown({
  timeUpAt,
  clock,
}: {
  timeUpAt: string;
  clock: ServerClock;
}): JSX.Element {
  const [seconds, setSeconds] = useState(secondsUntil(timeUpAt, clock));

  useEffect(() => {
    function tick(): void {
      setSeconds(secondsUntil(timeUpAt, clock));
    }

    tick();
    const timer = setInterval(tick, TICK_MS);
    return () => {
      clearInterval(timer);
    };
  }, [timeUpAt, clock]);

  const warning = WARNINGS.find((limit) => seconds <= limit);
  return (
    <p class={`countdown ${seconds <= URGENT_SECONDS ? 'urgent' : ''}`}>
      <span role="timer">
        {!clock.isMeasured && 'About '}
        <b>{minutesAndSeconds(seconds)}</b> left
      </span>
      <span class="unseen" role="status">
        {warning && `At most ${warning} seconds are left.`}
      </span>
    </p>
  );
}

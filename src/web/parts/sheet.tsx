import { type ComponentChildren, type JSX, createPortal } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Alerts } from './alerts.tsx';
import { Icon } from './icon.tsx';

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly role?: 'alertdialog';
  readonly children: ComponentChildren;
}

/** A modal dialog, which is open for as long as it is rendered. On a phone it rises from below. */
export function Sheet({ title, onClose, role, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();

  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    shown?.querySelector('h2')?.focus();
    // Closing it, and not just removing it, returns the focus to where it was.
    return () => shown?.close();
  }, []);

  return createPortal(
    <dialog
      ref={dialog}
      role={role}
      aria-labelledby={headingId}
      onCancel={onClose}
      onClick={({ target }) => {
        const isBackdrop = target === dialog.current;
        if (isBackdrop) onClose();
      }}
    >
      <div class="sheet-head">
        <h2 id={headingId} tabIndex={-1}>
          {title}
        </h2>
        <button class="plain" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <Alerts />
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
    </dialog>,
    document.body,
  );
}

interface SheetButtonProps {
  readonly title: string;
  /** What the button shows, if not the title. */
  readonly face?: ComponentChildren;
  /** What a screen reader calls the button, if its face is only a picture. */
  readonly label?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A button that opens a sheet. */
export function SheetButton(props: SheetButtonProps): JSX.Element {
  const { title, face = title, label, children } = props;
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <button
        class={props.class}
        aria-label={label}
        aria-haspopup="dialog"
        onClick={() => {
          setOpen(true);
        }}
      >
        {face}
      </button>
      {isOpen && (
        <Sheet
          title={title}
          onClose={() => {
            setOpen(false);
          }}
        >
          {children}
        </Sheet>
      )}
    </>
  );
}

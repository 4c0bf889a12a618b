import { type ReactElement, type Ref, useEffect, useEffectEvent, useState } from 'react';

const TYPING_PAUSE_MS = 200;

interface Props {
  label: string;
  placeholder: string;
  value: string;
  ref?: Ref<HTMLInputElement>;
  onChange(value: string): void;
}

/** Reports what is typed at each pause, and follows a value that changes otherwise, as by Back. */
export function FilterField({ label, placeholder, value, ref, onChange }: Props): ReactElement {
  const [typed, setTyped] = useState<string>();
  function submit(): void {
    if (typed !== undefined && typed !== value) onChange(typed);
    setTyped(undefined);
  }
  const onPause = useEffectEvent(submit);
  useEffect(() => {
    const timer = setTimeout(() => onPause(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <input
      ref={ref}
      type="search"
      aria-label={label}
      placeholder={placeholder}
      maxLength={1000}
      value={typed ?? value}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={submit}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== 'Escape') return;
        event.preventDefault();
        event.currentTarget.blur();
      }}
    />
  );
}

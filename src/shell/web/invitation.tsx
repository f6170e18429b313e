// For asking people at other devices in.
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether this page's address works on this machine alone. */
export const isOnLoopback = (): boolean => LOOPBACK.test(location.hostname);

interface QrProps {
  readonly link: string;
  readonly label: string;
  readonly class: string;
  /** The clear margin, in squares. */
  readonly border: number;
}

export function QrCode({ link, label, class: className, border }: QrProps) {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size, path: squares.join('') };
  }, [link, border]);
  return (
    <svg class={className} role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}

import type { ComponentChildren } from 'preact';

interface CardProps {
  readonly icon: ComponentChildren;
  readonly title: string;
  readonly children?: ComponentChildren;
}

export function Card({ icon, title, children }: CardProps) {
  return (
    <section class="card">
      {icon}
      <h2 tabIndex={-1}>{title}</h2>
      {children}
    </section>
  );
}

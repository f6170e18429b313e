// What the shell asks of storage, on disk or in a browser. A write that fails throws a Refusal.
import type { DocumentKind, Parsed } from '../core/document.ts';

export interface Codec<Value> extends DocumentKind {
  parse(text: string): Parsed<Value>;
  format(value: Value): string;
  fresh(): Value;
}

export interface Loaded<Value> {
  readonly value: Value;
  /** Something that the player should know, such as that a backup was used. */
  readonly notice?: string;
}

/** One document that must never be lost. */
export interface Store<Value> {
  load(): Promise<Loaded<Value>>;
  /** Applies `change` to what is stored now, which another game may have written. */
  update(change: (stored: Value) => Value): Promise<Loaded<Value>>;
  /**
   * Stores `value` instead, keeping a copy of what was there. Says where, if there was anything.
   * `copyOf` may give the copy's text, which is otherwise the stored text.
   */
  replace(value: Value, copyOf: (former: Value) => string | undefined): Promise<string | undefined>;
}

/** Texts by name. */
export interface Shelf {
  names(): string[];
  read(name: string): string | undefined;
  /** `change` returns the new text, or undefined to leave it. */
  update(name: string, change: (stored: string | undefined) => string | undefined): Promise<void>;
}

export interface ClearableShelf extends Shelf {
  remove(name: string): void;
}

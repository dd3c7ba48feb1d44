// The public API of <plimsoll-sea>, which docs/embedding.md explains.
import type { Body, PlimsollError, Scene, Sim, View } from '../sim/api.js';

export interface PlimsollSeaEventMap extends Omit<HTMLElementEventMap, 'change' | 'error'> {
  ready: Event;
  /** The reader has used a control. */
  change: CustomEvent<{ control: string; value: unknown }>;
  tick: CustomEvent<{ time: number }>;
  /** Cancel it to keep the figure from showing the message. */
  error: CustomEvent<PlimsollError | Error> & { error: PlimsollError | Error; message: string };
}

export interface PlimsollSeaElement extends HTMLElement {
  /** Kept once the first frame is drawn. */
  readonly ready: Promise<void>;
  /** There is none until the figure is ready, or after it is removed. */
  readonly sim: Sim | undefined;
  paused: boolean;
  /** Simulated seconds for each real one. */
  speed: number;
  /** The body that the controls act on. */
  selected: Body | undefined;
  /** What is assigned is merged into the view. */
  view: View;
  /** The scene as it is now. Assigning one starts the figure again. */
  scene: Scene | undefined;
  /** Starts again from the scene that the figure was given. */
  reset(): void;
  /** A PNG of the figure as it is now. */
  toBlob(): Promise<Blob>;
  /** Gives the picture the keys. */
  focus(options?: FocusOptions): void;

  addEventListener<Type extends keyof PlimsollSeaEventMap>(
    type: Type,
    listener: (this: PlimsollSeaElement, event: PlimsollSeaEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Type extends keyof PlimsollSeaEventMap>(
    type: Type,
    listener: (this: PlimsollSeaElement, event: PlimsollSeaEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement['removeEventListener']>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'plimsoll-sea': PlimsollSeaElement;
  }
}

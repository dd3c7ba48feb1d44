// <plimsoll-sea> as a React component. Its types are api.d.ts.
import { createElement, forwardRef, useEffect, useImperativeHandle, useRef } from 'react';

/** @typedef {import('./api.js').PlimsollSeaElement} Figure */

/** The same for equal values, whatever the order of their fields. @param {unknown} given */
const jsonOf = (given) =>
  JSON.stringify(given, (_, value) => {
    if (ArrayBuffer.isView(value)) return Array.from(/** @type {Float64Array} */ (value));
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });

/** @param {import('./api.js').PlimsollSeaProps} props @param {import('react').ForwardedRef<Figure>} ref */
function Sea(props, ref) {
  const { scene, view, paused, className, onReady, onTick, onChange, onError, ...rest } = props;
  const figure = useRef(/** @type {Figure | null} */ (null));
  useImperativeHandle(ref, () => /** @type {Figure} */ (figure.current), []);
  // As text, React compares them by value, and a server can write the scene into the page.
  const sceneText = typeof scene === 'object' && scene ? jsonOf(scene) : scene;
  const viewText = view && jsonOf(view);

  useEffect(() => {
    const element = figure.current;
    if (!element || !viewText) return undefined;
    const apply = () => (element.view = JSON.parse(viewText));
    apply();
    element.addEventListener('ready', apply);
    return () => element.removeEventListener('ready', apply);
  }, [viewText, sceneText]);

  useEffect(() => {
    const stop = new AbortController();
    const listeners = { ready: onReady, tick: onTick, change: onChange, error: onError };
    for (const [type, listener] of Object.entries(listeners))
      figure.current?.addEventListener(type, /** @type {EventListener} */ (listener), {
        signal: stop.signal,
      });
    return () => stop.abort();
  }, [onReady, onTick, onChange, onError]);

  const attributes = Object.entries(rest).map(([name, value]) => [
    name,
    Array.isArray(value) && name !== 'children' ? value.join(' ') : value,
  ]);
  return createElement('plimsoll-sea', {
    ...Object.fromEntries(attributes),
    ref: figure,
    class: className,
    scene: sceneText,
    // False would play it for a reader who asks for reduced motion.
    paused: paused || undefined,
  });
}

export const PlimsollSea = Object.assign(forwardRef(Sea), { displayName: 'PlimsollSea' });

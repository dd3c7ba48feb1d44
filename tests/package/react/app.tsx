import { StrictMode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import 'plimsoll/element';
import { PlimsollSea, type PlimsollSeaElement } from 'plimsoll/react';
import Boat from './Boat';

const events: string[] = [];

function App({ step }: { step: number }) {
  const figure = useRef<PlimsollSeaElement>(null);
  const box = { mesh: { box: Float64Array.of(step < 3 ? 1 : 2, 1, 1) } };
  const sea = { preset: 'calm' };
  return (
    <>
      <PlimsollSea
        ref={figure}
        className="wrapped"
        scene={step % 2 ? { sea, bodies: [box] } : { bodies: [box], sea }}
        view={{ opacity: step / 10 }}
        controls={['density', 'depth']}
        paused={false}
        onReady={() => events.push(`ready ${step} ${figure.current?.selected?.mesh.volume}`)}
        onChange={(event) => events.push(event.detail.control)}
        onError={(event) => events.push(event.message)}
      />
      <plimsoll-sea
        sea="calm"
        density={300 + step}
        staging="tank"
        alt="The tag"
        paused
        {...(step === 0 && { speed: '0.5', view: { opacity: 0.7 }, overlays: 'forces' })}
        onready={() => events.push('the tag is ready')}
        onerror={(event) => events.push(event.message)}
      />
    </>
  );
}

// @ts-expect-error There is no such staging.
void (<plimsoll-sea staging="pool" />);
// @ts-expect-error It is a list.
void (<PlimsollSea scene={{ bodies: 3 }} />);

const root = createRoot(document.querySelector('#root')!);
const show = (step: number | 'recipe' | null) =>
  flushSync(() =>
    root.render(
      <StrictMode>
        {step === 'recipe' ? <Boat /> : step !== null && <App step={step} />}
      </StrictMode>,
    ),
  );
Object.assign(window, { show, events });

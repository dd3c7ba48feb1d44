import { Figure } from './figure.js';

if (typeof customElements === 'object' && !customElements.get('plimsoll-sea')) {
  customElements.define('plimsoll-sea', Figure);
}

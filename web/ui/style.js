import text from './widgets.css';

/** The widgets' style sheet, for a shadow root. A page links to widgets.css. */
export const widgetStyle = text;

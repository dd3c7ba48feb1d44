// German. It is model-translated from ../en.js, which says what each part is for.

/** @typedef {import('../en.js').Part} Part */

/** @type {Part} */
export const LABELS = {
  frames: 'Bilder',
  loop: 'Schleife',
  patch: 'Kachel',
  density: 'Dichte',
  draft: 'Tiefgang',
  infill: 'Füllung',
  gravity: 'Schwerkraft',
  waterDensity: 'Wasserdichte',
  viscosity: 'Viskosität',
  depth: 'Tiefe',
  deep: 'Tief',
  tankLength: 'Beckenlänge',
  tankWidth: 'Beckenbreite',
  wavelength: 'Wellenlänge',
  amplitude: 'Amplitude',
  steepness: 'Steilheit',
  direction: 'Richtung',
  fan: 'Fächer',
  size: 'Größe',
  mass: 'Masse',
  hullTriangles: 'Dreiecke der Hülle',
  length: 'Länge',
  speed: 'Tempo',
  choppiness: 'Kammform',
  foamBias: 'Schaum ab',
  foamGain: 'Schaum',
  height: 'Höhe',
  period: 'Periode',
  wind: 'Wind',
  fetch: 'Wirklänge',
  peakedness: 'Peakfaktor',
  spread: 'Streuung',
  seed: 'Startwert',
  waterOpacity: 'Trübung',
  sunBearing: 'Azimut',
  sunHeight: 'Sonnenhöhe',
};

/** @type {Part} */
export const MATERIAL_NAMES = {
  polystyrene: 'Polystyrol',
  balsa: 'Balsa',
  cork: 'Kork',
  pine: 'Kiefer',
  oak: 'Eiche',
  ice: 'Eis',
  polyethylene: 'Polyethylen',
  pla: 'PLA',
  brick: 'Ziegel',
  concrete: 'Beton',
  aluminium: 'Aluminium',
  steel: 'Stahl',
  lead: 'Blei',
};

/** @type {Part} */
export const FLUID_NAMES = {
  petrol: 'Benzin',
  ethanol: 'Ethanol',
  'olive oil': 'Olivenöl',
  'fresh water': 'Süßwasser',
  seawater: 'Meerwasser',
  'Dead Sea water': 'Totes Meer',
  glycerine: 'Glycerin',
  honey: 'Honig',
  mercury: 'Quecksilber',
};

/** @type {Part} */
export const SAMPLE_NAMES = {
  boat: 'Boot',
  duck: 'Ente',
  buoy: 'Boje',
  barrel: 'Fass',
  ring: 'Ring',
  bowl: 'Schale',
  dinghy: 'Jolle',
  sloop: 'Slup',
  barge: 'Prahm',
  wigley: 'Wigley',
  iceberg: 'Eisberg',
};

/** @type {Part} */
export const PRESET_NAMES = {
  calm: 'Glatt',
  gentle: 'Sanft',
  choppy: 'Kabbelig',
  classic: 'Klassisch',
  pond: 'Teich',
  smooth: 'Schwach bewegt',
  slight: 'Leicht bewegt',
  moderate: 'Mäßig bewegt',
  rough: 'Grob',
  'very-rough': 'Sehr grob',
  high: 'Hoch',
  'very-high': 'Sehr hoch',
  hurricane: 'Orkan',
};

/** @type {Part} */
export const TIER_NAMES = {
  full: 'Voll',
  pontoon: 'Ponton',
  anchored: 'Verankert',
  auto: 'Automatisch',
};

/** @type {Part} */
export const ERRORS = {
  'no-encoder':
    'Dieser Browser kann kein Video erstellen. Dafür braucht er WebCodecs und eine Seite, die über https geladen wird.',
  'no-picture': 'Der Browser konnte kein Bild erstellen.',
  'no-webgl':
    'Plimsoll braucht WebGL2, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte die Hardwarebeschleunigung ein oder nimm einen anderen Browser.',
  'large-atlases': ({ width, height }) =>
    `Die Grafikkarte konnte keine Atlanten mit ${width} × ${height} erstellen. Nimm weniger Bilder.`,
  'not-baked': 'Die See ist nicht vorberechnet und hat daher keine Atlanten.',
};

/** @type {Part} */
export const AXIS_NAMES = {
  x: '+X',
  '-x': '−X',
  y: '+Y',
  '-y': '−Y',
  z: '+Z',
  '-z': '−Z',
};

/** @type {Part} */
export const FIGURE = {
  role: 'interaktive Abbildung',
  alt: 'Ein simuliertes Meer',
  breaking: 'Die Wellen brechen',
  warning: (name, text) => (name ? `${name}: ${text}` : text),
  keys: 'Die Pfeiltasten drehen die Ansicht, Plus und Minus zoomen. Die Leertaste hält an, der Punkt geht einen Schritt weiter. F schaltet auf Vollbild. Umschalt mit einer Pfeiltaste schiebt den gewählten Körper, die Eingabetaste wirft ihn, und N wählt den nächsten. B wählt ein Ballastgewicht für die Pfeiltasten, und Escape lässt es los.',
  reading: 'Die Modelle werden gelesen',
  block: 'Ein Klotz',
};

export const WARNINGS = {
  'failed-solve': 'Die Umströmung ließ sich nicht berechnen, daher stimmt die Bewegung nur grob.',
  'too-many-contacts':
    'Zu viele Körper berühren sich zugleich, daher können sie einander durchdringen.',
  'high-speed':
    'Für diese Länge ist das Tempo höher als der Bereich, in dem das Modell geprüft ist.',
  'shallow-water':
    'Für so flaches Wasser ist das Tempo hoch: Widerstand und Absenkung sind in Wirklichkeit anders.',
  'thin-sheet': 'Der Körper ist zu dünn, um sein Volumen aufzulösen, und kann Energie gewinnen.',
};

/** @type {Part} */
export const FORCE_NAMES = {
  gravity: 'Gewicht',
  pressure: 'Auftrieb',
  drag: 'Widerstand',
  radiation: 'Abstrahlung',
  contact: 'Kontakt',
  constraint: 'Hand',
  foils: 'Flossen',
  sails: 'Segel',
  applied: 'Schub',
  lines: 'Leinen',
  air: 'Wind',
  joints: 'Gelenke',
};

/** @type {Part} */
export const MARKS = {
  probe: 'Sonde',
  buoyancy: 'B',
  gravity: 'G',
  metacenter: 'M',
  submersion: ['Trocken', '1 Ecke nass', '2 Ecken nass', 'Nass'],
  tiers: ['Voll', 'Ponton', 'Verankert'],
};

/** @type {Part} */
export const CONTROLS = {
  playback: 'Wiedergabe',
  play: 'Abspielen',
  pause: 'Anhalten',
  slow: 'Zeitlupe',
  step: 'Ein Schritt weiter',
  timeline: 'Zeitleiste',
  stepBack: 'Einen Takt zurück',
  stepForward: 'Einen Takt vor',
  playing: 'Läuft',
  reset: 'Zurücksetzen',
  fullScreen: 'Vollbild',
  zoomIn: 'Vergrößern',
  zoomOut: 'Verkleinern',
  material: 'Material',
  fluid: 'Flüssigkeit',
  custom: 'Eigener Wert',
  substance: (name, density) => `${name}, ${density}`,
  owned: (owner, label) => `${owner.trim()}: ${label}`,
  box: (name, unit) => `${name}, ${unit || 'Wert'}`,
  doubtful: (small, large) =>
    `Das kann ${small} oder ${large} sein. Gib es mit Punkt oder ohne Komma ein.`,
  doubtfulPoint: (small, large) =>
    `Das kann ${small} oder ${large} sein. Gib es mit Komma oder ohne Punkt ein.`,
  outOfRange: (label, least, most, value) =>
    `${label} muss zwischen ${least} und ${most} liegen, ist aber ${value}.`,
  notNumber: (label) => `${label} braucht eine Zahl.`,
};

/** @type {Part} */
export const CLIPBOARD = {
  output: 'Zum Kopieren',
  copied: 'Kopiert.',
  selected: 'Der Browser hat das Kopieren abgelehnt, deshalb ist der Text markiert.',
};

/** @type {Part} */
export const PERCENT = {
  nearlyNone: 'weniger als 1 %',
  nearlyAll: 'über 99 %',
};

/** @type {Part} */
export const ATTITUDES = {
  upright: 'aufrecht',
  anyWay: 'in jeder Lage',
  inverted: 'kieloben',
  onEnd: 'hochkant',
  onSide: 'auf der Seite',
  list: (degrees) => `mit ${degrees}° Schlagseite`,
  trim: (degrees) => `mit ${degrees}° Trimm`,
  byBow: (degrees) => `${degrees}° buglastig`,
  byStern: (degrees) => `${degrees}° hecklastig`,
  invertedList: (degrees) => `kieloben, um ${degrees}° geneigt`,
};

/** @type {Part} */
export const EQUILIBRIA = {
  hangs: 'ist so dicht wie das Wasser und schwebt darin',
  hangsOnly: 'schwebt im Wasser',
  betweenLayers: 'sinkt durch die oberste Schicht und schwimmt auf einer tieferen',
  rises: 'ist leichter als die Luft und steigt',
  swampsAndSinks: 'läuft voll und sinkt',
  capsizes: 'kentert und kann volllaufen und sinken',
  capsized: (equilibrium) => `kentert und ${equilibrium}`,
  capsizesAndSinks: 'kentert, läuft voll und sinkt',
  capsizesAndSwamps: 'kentert und läuft voll, sinkt aber nicht',
  sinks: 'sinkt',
  aground: (draft) => `sitzt auf Grund und braucht ${draft} Wassertiefe`,
  swamped: (attitude) => `schwimmt ${attitude}, aber vollgelaufen: Der Rand liegt unter Wasser`,
  onAir: (attitude) => `schwimmt ${attitude} dank der Luft im Inneren`,
  onAirWithFreeboard: (attitude, freeboard) =>
    `schwimmt ${attitude} dank der Luft im Inneren, mit ${freeboard} Freibord`,
  onTrappedAir: (attitude) => `schwimmt ${attitude}, mit eingeschlossener Luft darunter`,
  withFreeboard: (attitude, freeboard) => `schwimmt ${attitude}, mit ${freeboard} Freibord`,
  withAir: (attitude) => `schwimmt ${attitude}, mit Luft im Inneren`,
  floats: (attitude, percent) => `schwimmt ${attitude}, ${percent} unter Wasser`,
  floatsOnly: (attitude) => `schwimmt ${attitude}`,
  flooded: (volume) => `hat ${volume} Wasser aufgenommen`,
};

/** @type {Part} */
export const WHEREABOUTS = {
  down: (depth) => `Der Körper ist ${depth} tief.`,
  rising: (depth) => `Der Körper ist ${depth} tief und steigt auf.`,
  bottom: (depth) => `Der Körper liegt in ${depth} Tiefe auf dem Grund.`,
  bottomOnly: 'Der Körper liegt auf dem Grund.',
};

/** @type {Part} */
export const DESCRIPTION = {
  unnamed: 'Ein Körper',
  numbered: (place) => `Körper ${place}`,
  calm: 'Das Wasser ist ruhig.',
  body: (name, density, equilibrium) => `${name}, mit ${density}, ${equilibrium}.`,
  mystery: (name, equilibrium) => `${name} ${equilibrium}.`,
  waves: (height) => `Die Wellen sind etwa ${height} hoch.`,
  more: (count) =>
    count === 1 ? 'Es gibt einen weiteren Körper.' : `Es gibt ${count} weitere Körper.`,
};

/** @type {Part} */
export const SPOKEN_UNITS = {
  m: 'Meter',
  ft: 'Fuß',
  'kg/m³': 'Kilogramm pro Kubikmeter',
  'lb/ft³': 'Pfund pro Kubikfuß',
};

/** @type {Part} */
export const READOUT = {
  mass: 'Masse',
  volume: 'Volumen',
  inertia: 'Trägheit',
  position: 'Schwerpunkt',
  buoyancy: 'Auftrieb',
  force: 'Gesamtkraft',
  torque: 'Drehmoment',
  level: 'Wasserstand',
  spilled: 'Übergelaufen',
  submerged: (volume, percent) => `${volume}, ${percent} unter Wasser`,
};

/** @type {Part} */
export const BODY_CONTROLS = {
  print: '3D-Druck, mit Wänden und Füllung',
  wall: 'Wand',
  infill: 'Füllung',
  hang: 'An eine Waage hängen',
  lowered: 'Abgesenkt um',
  open: 'Offen: Wasser dringt durch Löcher ein',
  bail: 'Lenzen',
  massFollows: 'Die Dichte blieb gleich, also hat sich die Masse geändert.',
  keepMass: (mass) => `Zurück auf ${mass}`,
  reading: (reading) => `Die Waage zeigt ${reading}.`,
  aboard: (volume) => `${volume} Wasser an Bord`,
  noHollow: 'Der Körper hat keinen Hohlraum und kann das angegebene Wasser nicht fassen.',
  notOpen: 'Der Körper ist nicht als offen markiert und kann das angegebene Wasser nicht fassen.',
  dismiss: 'OK',
  tier: 'Detailstufe',
  staysFull:
    'Die Stufe ist „Voll“, solange der Körper vertäut ist, angetrieben oder gehalten wird, etwas berührt oder Wasser an Bord hat.',
};

/** @type {Part} */
export const HELM = {
  name: 'Steuerstand',
  throttle: 'Gas',
  tiller: 'Ruder',
  keys: '↑ ↓ oder W S: Gas. ← → oder A D: steuern.',
  power: (percent) =>
    percent === 0 ? 'Leerlauf' : percent > 0 ? `${percent} %` : `${-percent} % zurück`,
  rudder: (degrees) =>
    degrees === 0 ? 'mittig' : `${Math.abs(degrees)}° ${degrees > 0 ? 'rechts' : 'links'}`,
  speed: (knots, speed) => `${knots} kn, ${speed}`,
  heading: (degrees) => `Kurs ${degrees}°`,
};

/** @type {Part} */
export const SAIL = {
  name: 'Segeln',
  sheet: 'Schot',
  itself: 'automatisch',
  wind: 'Wahrer Wind',
  apparent: 'Scheinbarer',
  from: 'Woher der Wind kommt',
  rudderless: 'kein Ruder',
  keys: '← → steuern. ↑ ↓ dichtholen und fieren. T: automatisch. Q E: Wind drehen.',
  bare: 'Keine Segel',
  calm: 'Flaute',
  pinching: 'Zu hoch am Wind',
  luffing: 'Segel killt',
  stalled: 'Strömungsabriss',
  running: 'Vor dem Wind',
  drawing: 'Segel zieht',
  speed: (knots) => `${knots} kn`,
  blowing: (speed, degrees) => `${speed}, ${degrees}°`,
};

/** @type {Part} */
export const STREAMS = {
  title: 'Strömung und Wind',
  current: ['Strömung', 'Fließt nach'],
  breeze: ['Brise', 'Weht nach'],
  about: 'Die Brise drückt auf alles, was über Wasser liegt. Sie erzeugt keine Wellen.',
};

/** @type {Part} */
export const TANK_CONTROLS = {
  tank: 'Ein Becken mit Wänden',
  calmed:
    'Im Becken ist das Wasser ruhig. Die Wellen kehren zurück, sobald das Becken entfernt wird.',
  spills: 'Läuft über den Rand',
  rim: 'Rand über Füllstand',
  refill: 'Auffüllen',
};

/** @type {Part} */
export const BENCH = {
  title: 'Labor',
  hint: 'Ziehe einen Block ins Wasser oder auf eine Waage.',
  putIn: 'Hineinsetzen',
  takeOut: 'Herausnehmen',
  weigh: 'Wiegen',
  blocks: 'Blöcke',
  keys: 'Die Eingabetaste setzt den gewählten Körper ins Becken oder nimmt ihn heraus, W wiegt ihn, und R füllt das Becken auf.',
  spilled: (volume) => `${volume} sind übergelaufen.`,
  onTable: (reading) => `Die Waage auf dem Tisch zeigt ${reading}.`,
  onFloor: (reading) => `Die Waage am Beckenboden zeigt ${reading}.`,
  shrink: 'Alles auf Tischgröße verkleinern',
  open: 'Labortisch zum Auftrieb',
  leave: 'Zurück zum Meer',
  findOut: 'Wiege einen Block und miss, wie viel Wasser er verdrängt, um seine Dichte zu finden.',
};

/** @type {Part} */
export const BLOCK_SETS = {
  mass: 'Gleiche Masse',
  volume: 'Gleiches Volumen',
  unknown: 'Unbekannt',
};

/** @type {Part} */
export const INSTRUMENTS = {
  title: 'Messgeräte',
  ruler: 'Lineal',
  stopwatch: 'Stoppuhr',
  gauge: 'Druckmesser',
  move: 'Zum Verschieben ziehen oder die Pfeiltasten drücken.',
  turn: 'Lineal drehen',
  start: 'Start',
  stop: 'Stopp',
  zero: 'Null',
  pressureAt: (pressure, depth) => `${pressure}, ${depth} tief`,
  rulerAt: (length, height) => `Lineal, ${length} lang, Nullpunkt auf der Höhe ${height}`,
};

/** @type {Part} */
export const FLUID_PANEL = {
  addLayer: 'Schicht hinzufügen',
  choose: 'Flüssigkeit wählen',
  removeLayer: (name) => `Schicht ${name} entfernen`,
  owner: (name) => `${name}: `,
  thickness: 'Dicke',
  calmed:
    'Schichten brauchen ruhiges Wasser. Die Wellen kehren zurück, sobald sie entfernt werden.',
  wall: 'Eine Wand',
  wallAt: 'Wand bei x',
  air: 'Luft',
  buoyancy: 'Die Luft gibt Auftrieb',
  addBalloon: 'Ballon hinzufügen',
  balloon: 'Ballon',
};

/** @type {Part} */
export const BOAT_CONTROLS = {
  drive: 'Fahren',
  sail: 'Segeln',
  oneWind: 'Ein Wind für See und Segel',
  stop: 'Stopp',
  moor: 'Ankern',
  castOff: 'Ablegen',
  castOffNotice: 'Abgelegt.',
};

/** @type {Part} */
export const LINES = {
  title: 'Leinen',
  mooring: 'Ankerleine',
  to: (name) => `Leine zu ${name}`,
  remove: (name) => `${name} entfernen`,
  length: 'Länge',
  tension: (force) => `Zug ${force}`,
  tow: 'Schleppen',
  takeInTow: 'In Schlepp nehmen',
  towing: (tug, towed, moored) =>
    `${tug} hat ${towed} im Schlepp${moored ? ', ohne Ankerleine' : ''}. Drücke „Fahren“, um zu ziehen.`,
  windIn: 'Einholen',
  hold: 'Halten',
  payOut: 'Fieren',
  strength: 'Reißt bei',
  never: 'Nie',
  parted: 'Sie ist gerissen.',
  hasParted: 'Eine Leine ist gerissen.',
  mend: 'Flicken',
};

/** @type {Part} */
export const JOINTS = {
  title: 'Gelenke und Kontakt',
  fixed: 'Ortsfest',
  fixedHint: 'Zum Verschieben anhalten und ziehen.',
  friction: 'Reibung',
  restitution: 'Rückprall',
  another: 'Neues Gelenk',
  kind: 'Gelenk',
  partner: 'Verbunden mit',
  world: 'Umgebung',
  place: 'Stelle',
  axis: 'Achse',
  join: 'Verbinden',
  to: (kind, name) => `${kind} zu ${name}`,
  toWorld: (kind) => `${kind} zur Umgebung`,
  travel: (amount) => `Weg ${amount}`,
  load: (force) => `Last ${force}`,
  power: (watts) => `Leistung ${watts}`,
  damping: 'Dämpfung',
  driven: 'Angetrieben',
  speed: 'Tempo',
  grounded: 'Der Körper ist ortsfest oder fest verbunden. Löse ihn unter „Bauen“.',
};

/** @type {Part} */
export const JOINT_NAMES = {
  hinge: 'Scharnier',
  slider: 'Schiene',
  ball: 'Kugelgelenk',
  weld: 'Schweißnaht',
  auto: 'Automatisch',
  middle: 'Mitte',
  bow: 'Bug',
  stern: 'Heck',
  top: 'Oben',
  bottom: 'Unten',
  port: 'Backbord',
  starboard: 'Steuerbord',
  along: 'Längs',
  upright: 'Senkrecht',
  across: 'Quer',
};

/** @type {Part} */
export const PLOT = {
  column: (quantity, series) => `${quantity}, ${series}`,
  save: 'Als CSV',
  alt: (title, y, x) => `${title}: ${y} über ${x}`,
};

/** @type {Part} */
export const PROBE = {
  name: 'Sonde',
  record: 'Wellenverlauf',
  time: 'Zeit',
  fromNow: 'Zeit ab jetzt',
  height: 'Höhe',
  spectrum: 'Wellenspektrum',
  frequency: 'Frequenz',
  density: 'Spektraldichte',
  waiting: 'Warten auf Wellen.',
  run: (waves) => `${waves} Wellen weiter`,
  measures: (height, period, waves) => `Hs ${height}, Tz ${period} s, aus ${waves} Wellen`,
  peak: (period) => `Peakperiode ${period} s`,
  now: (height) => `Jetzt ${height}`,
  around: 'Hs gilt für die See rund um die Sonde.',
  wakes: 'Nur die Aufzeichnung enthält die Wellen, die Körper machen.',
  onlyWakes: 'Das sind die Wellen, die Körper machen.',
  place: (axis) => `Sonde ${axis}`,
};

/** @type {Part} */
export const STABILITY = {
  unnamed: 'Körper',
  plus: 'Nach Steuerbord',
  minus: 'Nach Backbord',
  heel: 'Krängung',
  arm: 'Aufrichtender Hebelarm GZ',
  curve: 'Hebelarmkurve',
  noCurve: 'Der Körper sinkt und hat daher keine Hebelarmkurve.',
  verdict: (equilibrium) => equilibrium[0].toUpperCase() + equilibrium.slice(1),
  flooded: (equilibrium) => `Mit dem Wasser an Bord: ${equilibrium}`,
  wettedOnly:
    'Dieses Modell hat keinen Freibord und ist wohl nur der benetzte Teil eines Rumpfs. Die Werte für die aufrechte Lage gelten, aber zum Krängen und für Wellen braucht es seine Bordwände.',
  flooding: 'Wassereinbruch',
  floods: (heel) => `Läuft bei ${heel}° voll`,
  floodsAndSinks: (heel) => `Läuft bei ${heel}° voll und sinkt`,
  now: (heel, arm) => `Jetzt ${heel}°, GZ ${arm}`,
};

/** @type {Part} */
export const HYDROSTATIC_TABLE = {
  title: 'Hydrostatische Tabelle',
  save: 'Tabelle als CSV',
  body: 'Körper',
  draft: 'Tiefgang',
  mass: 'Verdrängung',
  displacedVolume: 'Verdrängtes Volumen',
  waterplaneArea: 'Wasserlinienfläche',
  wettedArea: 'Benetzte Fläche',
  waterlineLength: 'Länge der Wasserlinie',
  waterlineBeam: 'Breite der Wasserlinie',
  lcb: 'LCB',
  lcf: 'LCF',
  kb: 'KB',
  kg: 'KG',
  gm: 'GM',
  gmLongitudinal: 'GM in Längsrichtung',
  freeSurface: 'Freie Oberfläche',
  freeboard: 'Freibord',
};

/** @type {Part} */
export const PAGE = {
  alt: 'Das Meer und alles, was du hineingesetzt hast',
  hint: 'Ziehen dreht die Ansicht oder wirft einen Körper.',
  drop: 'Ins Meer fallen lassen',
  controls: 'Einstellungen',
  choose: 'Eigenes Modell öffnen…',
  formats: 'Oder OBJ, STL, GLB, 3MF, PLY, ZIP oder einen Ordner ablegen. Alles bleibt im Browser.',
  lessons: 'Lektionen zu Auftrieb und Wellen (englisch)',
  game: 'Ein Bootsspiel in three.js (englisch)',
  sections: 'Körper, See, Versuche',
  language: 'Sprache',
  translated: 'Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt.',
  openHere: 'In Plimsoll öffnen',
};

/** @type {Part} */
export const UNIT_NAMES = {
  m: 'Meter',
  cm: 'Zentimeter',
  mm: 'Millimeter',
  in: 'Zoll',
  ft: 'Fuß',
};

/** @type {Part} */
export const LAUNCH = {
  asGiven: (length) => `${length} lang`,
  resized: (from, to) => `von ${from} Einheiten auf ${to} Länge gebracht`,
  calmed: (size, height) =>
    `Die See ist jetzt ruhig: ${size} gingen in Wellen von ${height} verloren.`,
  reading: (name) => `${name} wird gelesen`,
  failed: (name, cause) => `${name} ließ sich nicht zu Wasser lassen. ${cause}`,
  block: 'Klotz',
  arrived: (name, size, up, forward) =>
    `${name} ist im Wasser: ${size}, mit ${up} nach oben und dem Bug nach ${forward}.`,
  askew: (axis, degrees) => `${axis}, um ${degrees}° verdreht`,
  changeable: 'Unter „Bauen“ kannst du das ändern.',
  partly: (whole) =>
    `Das ist der massive Teil. Mit den Flächen, die nicht schwimmen, misst das Modell ${whole} Einheiten.`,
  repaired: 'Das Modell musste repariert werden, daher ist das Volumen geschätzt.',
  which: (name, count) => `${name} enthält ${count} Modelle. Welches soll ins Wasser?`,
  floatIt: 'Ins Wasser',
  manyFiles: (limit) =>
    `Der Ordner hat mehr als die erlaubten ${limit} Dateien. Lege nur den Ordner des Modells ab.`,
  largeFolder: (limit) =>
    `Die Modelle und Texturen des Ordners überschreiten die Grenze von ${limit} MB. Lege nur die Dateien des Modells ab.`,
  askUnits: 'In welcher Einheit ist es?',
  answer: (units, length) => `${units}: ${length} lang`,
  boat: 'Boot',
  buoy: 'Boje',
  samples: 'Beispiele',
  add: (name) => `${name} hinzufügen`,
};

/** @type {Part} */
export const COMMON = {
  undo: 'Rückgängig',
  remove: 'Entfernen',
  ok: 'OK',
  keep: 'So lassen',
  cancel: 'Abbrechen',
  progress: 'Fortschritt',
  fewer: 'Weniger Regler',
  more: 'Mehr Regler',
};

/** @type {Part} */
export const TABS = {
  label: 'Bereich',
  build: 'Bauen',
  waves: 'Wellen',
  measure: 'Messen',
  trials: 'Versuche',
  look: 'Ansicht',
  share: 'Teilen',
};

/** @type {Part} */
export const BODY_PANEL = {
  title: 'Körper',
  name: 'Name',
  unnamed: 'Körper',
  bodies: 'Körper',
  file: 'Datei',
  units: 'Einheit',
  fitted: 'Passend skaliert',
  up: 'Hochachse',
  isUp: (axis) => `${axis} zeigt nach oben`,
  findBow: 'Bug finden',
  forward: 'Bugachse',
  bow: (axis) => `Bug nach ${axis}`,
  empty: 'Nichts ist im Wasser. Wähle ein Modell oder ein Beispiel.',
  removed: (name) => `${name || 'Der Körper'} wurde entfernt.`,
  facts: (mass, drawn, hull) => `Insgesamt ${mass}. ${drawn} Dreiecke, ${hull} in der Hülle.`,
  more: (count) => `Und ${count} weitere, im Meer anklickbar`,
};

/** @type {Part} */
export const LOADING = {
  boat: (mass) => `Als Boot von ${mass} beladen.`,
  solid: (mass, density) => `Als Vollkörper mit ${density} angenommen.`,
  print: (mass) => `Als 3D-Druck von ${mass} angenommen.`,
  asSolid: 'Als Vollkörper behandeln',
  asBoat: 'Als Boot behandeln',
  drag: 'Zieh die Wasserlinie',
};

/** @type {Part} */
export const HISTORY = {
  undo: (name) => (name ? `Rückgängig: ${name}` : 'Rückgängig'),
  redo: (name) => (name ? `Wiederholen: ${name}` : 'Wiederholen'),
  undid: (name) => `Rückgängig gemacht: ${name}`,
  redid: (name) => `Wiederholt: ${name}`,
  steering: 'Steuern',
  veering: 'Wind drehen',
  moving: (name) => `${name} bewegen`,
  adding: (name) => `${name} hinzufügen`,
};

/** @type {Part} */
export const BALLAST = {
  title: 'Ballast',
  add: 'Gewicht hinzufügen',
  mass: 'Masse',
  hint: 'Ziehe ein Gewicht im Bild, oder drücke dort B und nimm die Pfeiltasten.',
  weight: (number) => `Gewicht ${number}`,
  remove: (number) => `Gewicht ${number} entfernen`,
  axes: ['Längs', 'Höhe', 'Quer'],
};

/** @type {Part} */
export const VERDICT = {
  title: 'Schwimmt es?',
  poses: 'Ruhelagen',
  searching: 'Andere Beladungen werden erprobt …',
  tooHeavy: 'Der Körper ist zu schwer, um zu schwimmen.',
  leans: 'Der Körper schwimmt nicht aufrecht.',
  tender:
    'Der Körper schwimmt in ruhigem Wasser aufrecht, hat für diesen Seegang aber zu wenig Reserve.',
  tooRough: 'Keine erprobte Beladung ist bei diesem Seegang sicher.',
  hopeless:
    'Keine erprobte Beladung richtet ihn auf. Prüfen Sie, wo im Modell oben ist, oder wählen Sie eine Ruhelage.',
  lighten: 'Leichter machen',
  lightenAndBallast: 'Leichter machen und Ballast hinzufügen',
  calm: 'See beruhigen',
  wavesBack: 'Wellen zurückholen',
  trim: 'Trimm, Bug hoch',
  andCalm: (change) => `${change}, See beruhigen`,
  addBallast: 'Diesen Ballast hinzufügen',
  stability: 'Stabilität',
  draft: 'Tiefgang, aufrecht',
  freeboard: 'Freibord',
  displacement: 'Verdrängung',
  waterplane: 'Wasserlinienfläche',
  kb: 'KB, Kiel bis Auftriebspunkt',
  kg: 'KG, Kiel bis Schwerpunkt',
  gm: 'GM, metazentrische Höhe',
  gmLongitudinal: 'GM, längs',
  freeSurface: 'GM-Verlust durch freie Oberfläche',
  subject: (name) => `${name || 'Dieser Körper'}, in ruhigem Wasser:`,
  preposition: 'mit ',
  pose: (attitude, draft) => `${attitude}, ${draft} Tiefgang`,
  fore: (distance) => `${distance} nach vorn`,
  aft: (distance) => `${distance} nach achtern`,
  port: (distance) => `${distance} nach Backbord`,
  starboard: (distance) => `${distance} nach Steuerbord`,
  ballast: (mass, height, offsets) =>
    `${mass} Ballast, ${height} über dem tiefsten Punkt und ${offsets.length > 0 ? `von der Mitte aus ${offsets.join(' und ')}` : 'in der Mitte'}`,
  ballasted: (ballast) => `${ballast}, würden ihn aufrichten.`,
  lighter: (mass, ballast) =>
    ballast
      ? `Auf ${mass} erleichtert und mit ${ballast}, würde er aufrecht schwimmen.`
      : `Auf ${mass} erleichtert, würde er aufrecht schwimmen.`,
};

/** @type {Part} */
export const SEA_PANEL = {
  title: 'See',
  water: 'Wasser und Grund',
  wakes: 'Körper erzeugen Wellen',
  states: 'Seegänge',
  simple: 'Einfach',
  eachWave: 'Jede Welle bearbeiten',
  state: 'Seegang',
  stateNow: (name, height) => `${name}, ${height}`,
  limited: (height) =>
    `Hier erreichen die Wellen nur ${height}, weil das Wasser zu flach ist oder sie zu steil sind.`,
  addWave: 'Welle hinzufügen',
  wave: (number) => `Welle ${number}`,
  removeWave: (number) => `Welle ${number} entfernen`,
  beach: 'Ein Strand',
  slope: 'Gefälle',
  shore: 'Ufer bei x',
  enabled: (owner) => `${owner}an`,
};

/** @type {Part} */
export const MODEL_NAMES = {
  calm: 'Glatt',
  gerstner: 'Gerstner-Wellen',
  layered: 'Geschichtet',
  spectrum: 'Spektrum',
  fft: 'FFT-Spektrum',
};

/** @type {Part} */
export const MODEL_PANEL = {
  title: 'Wellenmodell',
  model: 'Modell',
  byHeight: 'Höhe und Periode',
  byWind: 'Wind und Wirklänge',
  setBy: 'Vorgabe',
  swellFrom: 'Dünung aus',
  swell: 'Dünung von anderswo',
  stokesDrift: 'Die Wellen nehmen das Wasser mit (Stokes-Drift)',
  wavesOwner: 'Wellen ',
  swellOwner: 'Dünung ',
  groups: ['Dünung', 'Schicht 1', 'Schicht 2', 'Schicht 3', 'Schicht 4'],
};

/** @type {Part} */
export const STORM = {
  title: 'Sturm',
  start: 'Sturm starten',
  end: 'Sturm beenden',
  sets: 'Solange er dauert, bestimmt sein Wind Höhe und Periode.',
  peak: 'Stärkster Wind',
  duration: 'Dauer',
  time: 'Zeit',
  wind: 'Wind',
  now: (speed) => `Wind ${speed}`,
  passed: (speed) => `Er ist vorüber. Wind ${speed}`,
};

/** @type {Part} */
export const BAKE_PANEL = {
  title: 'Als Schleife vorberechnen',
  bake: 'See vorberechnen',
  save: 'Atlanten speichern',
  waiting: 'Das Vorberechnen beginnt wieder, sobald es beides nicht mehr gibt.',
  noLoop:
    'Ein Strand oder ein Sturm wiederholt sich nicht und lässt sich daher nicht vorberechnen.',
  failed: (cause) => `Die Atlanten ließen sich nicht speichern. ${cause}`,
};

/** @type {Part} */
export const ATLASES = {
  fewFrames: (period, frames, least) =>
    `Die schnellste Welle (${period} s) bekommt ${frames} Bilder und braucht ${least}. Nimm mehr Bilder oder eine kürzere Schleife.`,
  fewTexels: (wavelength, texels, least) =>
    `Die kürzeste Welle (${wavelength} m) bekommt ${texels} Texel und braucht ${least}. Verkleinere die Kachel.`,
};

/** @type {Part} */
export const FLEET = {
  title: 'Flotte',
  boats: 'Boote',
  paused: 'Starte die Simulation, um die Rechenzeiten zu sehen.',
  follow: 'Fokus folgt der Kamera',
  color: 'Nach Stufe färben',
  counts: (full, pontoon, anchored) =>
    `${full} voll, ${pontoon} als Ponton, ${anchored} verankert.`,
  times: (tick, frame) => `${tick} ms pro Schritt und ${frame} ms pro Bild.`,
  shallow: (count, wanted) => `Für ${count} der ${wanted} Boote ist das Wasser zu flach.`,
  failed: (cause) => `Die Flotte konnte nicht auslaufen. ${cause}`,
};

/** @type {Part} */
export const OVERLAY_NAMES = {
  submersion: 'Nasse Dreiecke',
  waterline: 'Wasserlinie',
  names: 'Namen',
  centers: 'Punkte G, B, M',
  forces: 'Kräfte',
  readout: 'Messwerte',
  draft: 'Tiefgang',
  ruler: 'Lineal',
  ballast: 'Ballast',
  scale: 'Waage',
  balances: 'Waagen auf Tisch und Boden',
  verdict: 'Ergebnis',
  hollows: 'Luft und Wasser innen',
  hull: 'Physik-Hülle',
  patches: 'Reparaturen',
  tiers: 'Detailstufen',
};

/** @type {Part} */
export const VIEW_PANEL = {
  show: 'Anzeigen',
  title: 'Ansicht',
  staging: 'Darstellung',
  ocean: 'Ozean',
  tank: 'Becken',
  side: 'Seitlich',
  follow: 'Folgen',
  under: 'Unter Wasser',
  quality: 'Qualität',
  qualities: ['Automatisch', 'Niedrig', 'Mittel', 'Hoch'],
  probe: 'Wellensonde',
  placeProbe: 'Eine Sonde ins Wasser setzen',
};

/** @type {Part} */
export const SHARE = {
  title: 'Teilen',
  earlier: 'Frühere Szenen',
  delete: 'Löschen',
  deleteNamed: (name) => `Löschen: ${name}`,
  deleteAsk: (name) => `„${name}“ endgültig löschen?`,
  open: 'Szenendatei öffnen…',
  startOver: 'Neu beginnen',
  link: ['Link kopieren', 'Der Link ließ sich nicht kopieren.'],
  scene: ['Szene speichern', 'Die Szenendatei ließ sich nicht speichern.'],
  embed: ['HTML-Code kopieren', 'Der HTML-Code ließ sich nicht kopieren.'],
  offline: ['Offline-Seite speichern', 'Die Offline-Seite ließ sich nicht speichern.'],
  iframe: ['Iframe-Code kopieren', 'Der Iframe-Code ließ sich nicht kopieren.'],
  clip: ['Video speichern', 'Das Video ließ sich nicht speichern.'],
  clipLength: 'Videolänge',
  recording: 'Das Video wird aufgenommen',
  theme: 'Iframe für',
  themes: ['Eine helle Seite', 'Eine dunkle Seite', 'Systemeinstellung'],
  png: ['PNG speichern', 'Das PNG ließ sich nicht speichern.'],
  local: 'Das funktioniert nur auf diesem Computer, da die Seite nicht öffentlich erreichbar ist.',
  forLab: 'Er öffnet den Versuch so, wie ihn die Klasse sieht.',
  long: (count) => `Der Link hat ${count} Zeichen, und manche Programme kürzen ihn.`,
  note: [
    'Deine Arbeit bleibt in diesem Browser. Abbildungen im Text zeigt ',
    'ein Beispielartikel',
    ' auf Englisch.',
  ],
  bodies: 'Körper im Meer',
  sea: 'Das Meer',
  more: 'weitere',
  largeSnippet:
    'Die Modelle sind zu groß für einen Codeschnipsel. Speichere eine Szenendatei, lege sie neben deine Seite und gib ihre URL im Attribut scene an.',
  caption: (names) => `${new Intl.ListFormat('de').format(names)} im Meer`,
};

/** @type {Part} */
export const LINK = {
  damaged:
    'Der Link ist gekürzt oder beschädigt. Kopiere ihn vollständig oder bitte um eine Szenendatei.',
  empty: 'Der Link enthält keine Szene.',
  newer: (format, known) =>
    `Der Link hat das Format ${format} eines neueren Plimsoll. Dieses öffnet das Format ${known}. Aktualisiere Plimsoll, um ihn zu öffnen.`,
  tooLong: (limit) => `Der Link ist länger als die erlaubten ${limit} Zeichen.`,
  largeMesh: (name) =>
    `Das Modell ${name || 'in dieser Szene'} ist zu groß für einen Link. Speichere eine Szenendatei oder eine Offline-Seite, dort ist Platz dafür.`,
  largeScene:
    'Diese Szene ist zu groß für einen Link. Speichere eine Szenendatei oder eine Offline-Seite, dort ist Platz dafür.',
  meshUrl: (index) =>
    `Das Modell von Körper ${index + 1} ist eine URL, aber eine geteilte Szene muss ihre Modelle selbst enthalten.`,
  slow: (seconds) =>
    `Das Lesen der Modelle dauert länger als ${seconds} Sekunden, die Grenze für einen Link.`,
  tooMany: (limit, things) =>
    `Die Szene hat mehr als ${limit} ${things}, die Grenze für einen Link. Eine Szenendatei fasst mehr.`,
  lines: 'Leinen',
  joints: 'Gelenke',
  bodies: 'Körper',
  hullTriangles: 'Hüllendreiecke',
  drawnTriangles: 'gezeichnete Dreiecke',
};

/** @type {Part} */
export const SESSION = {
  notKept: (cause) =>
    `Dieser Browser konnte deine Arbeit nicht sichern, beim Neuladen geht sie verloren. Speichere unter „Teilen“ eine Szenendatei. ${cause}`,
  full: 'Der Speicher dieses Browsers ist voll, deine letzte Arbeit ist nicht gesichert. Lösche unter „Teilen“ eine frühere Szene oder speichere eine Szenendatei.',
  deleteFailed: 'Diese Szene ließ sich nicht löschen.',
  goBack: 'Dorthin zurück',
  fromLink: 'Diese Szene stammt aus einem Link.',
  startedOver: 'Neu begonnen.',
  opened: (name) => `${name} ist geöffnet.`,
  kept: 'Deine frühere Szene findest du unter „Teilen“.',
  earlierFailed: 'Diese Szene ließ sich nicht öffnen.',
  lastFailed: 'Deine letzte Szene ließ sich nicht öffnen.',
  linkFailed: 'Der Link ließ sich nicht öffnen.',
  openingFailed: 'Die Startszene ließ sich nicht öffnen.',
  fileFailed: (name) => `${name} ließ sich nicht öffnen.`,
  noScene: 'Die Datei enthält keine Szene.',
  noStorage: 'Sein Speicher antwortet nicht.',
};

/** @type {Part} */
export const TIME_PLOT = {
  plot: 'Diagramm',
  record: 'Messwert über der Zeit auftragen',
  time: 'Zeit',
  clear: 'Leeren',
  now: (value) => `Jetzt ${value}`,
  mass: 'Masse',
  volume: 'Volumen',
  submerged: 'Anteil unter Wasser',
  inertia: 'Trägheitsmoment',
  position: 'Schwerpunkt',
  heave: 'Tauchbewegung',
  buoyancy: 'Auftrieb',
  force: 'Gesamtkraft',
  torque: 'Drehmoment',
  velocity: 'Geschwindigkeit',
  heel: 'Krängung',
  scale: 'Anzeige der Waage',
  flooded: 'Wasser an Bord',
  speed: 'Fahrt',
  tension: 'Zugkraft',
  thrust: 'Kraft der Propeller',
  drive: 'Vortrieb der Segel',
  foils: 'Kraft der Flossen',
  level: 'Wasserstand',
  spilled: 'Übergelaufen',
  travel: 'Weg des Gelenks',
  power: 'Leistung des Gelenks',
  reaction: 'Kraft des Gelenks',
  acceleration: 'Beschleunigung',
  contact: 'Kontaktkraft',
};

/** @type {Part} */
export const UNIT_SYSTEMS = {
  label: 'Einheiten',
  metric: 'Metrisch',
  us: 'US: Fuß und Pfund',
};

/** @type {Part} */
export const LAB = {
  section: 'Versuch erstellen',
  start: 'Aus dieser Szene einen Versuch machen',
  about:
    'Die Klasse bekommt diese Szene auf einer eigenen Seite, mit allem, was unter „Anzeigen“ angehakt ist, und den Reglern, die du hier wählst.',
  title: 'Titel',
  instructions: 'Anleitung',
  hide: 'Vor der Klasse verbergen',
  notSecret:
    'Ein verborgener Wert ist nicht geheim. Keine Seite zeigt ihn der Klasse, aber er steckt in ihrem Link, und wer programmieren kann, kann ihn entpacken. Die Szenendatei und der Link für die Lehrkraft zeigen ihn.',
  controls: 'Regler für die Klasse',
  absent: 'Weggelassen',
  offered: 'Angeboten',
  locked: 'Sichtbar, aber gesperrt',
  copy: ['Link zum Versuch kopieren', 'Der Link ließ sich nicht kopieren.'],
  preview: ['Vorschau öffnen', 'Die Vorschau ließ sich nicht öffnen.'],
};

/** @type {Part} */
export const LAB_FORM = {
  names: 'Namen der Körper zeigen (weglassen, wenn ein Name die Dichte verrät)',
  staysHidden: 'Dieser Wert ist ein Rätsel und bleibt deshalb verborgen.',
  worksheet: 'Zum Abgeben',
  about:
    'Mit Messwerten, Fragen oder einem Rätsel bekommt die Klasse ein Arbeitsblatt und speichert es als eine Datei. Ein Rätsel ist ein verborgener Wert, der aus dem jeweiligen Namen ausgelost wird.',
  readings: 'Messwerte in der Tabelle',
  question: (place) => `Frage ${place}`,
  addQuestion: 'Frage hinzufügen',
  text: 'Wortlaut',
  answer: 'Antwort',
  inWords: 'In Worten',
  myNumber: 'Eine Zahl, die ich vorgebe',
  rightAnswer: 'Lösung',
  of: 'Von',
  layer: (place) => `Schicht ${place}`,
  unit: 'Einheit',
  noUnit: 'Keine',
  tolerance: 'Toleranz',
  checks: 'Die Klasse kann ihre Zahlen prüfen',
  mystery: (place) => `Rätsel ${place}`,
  addMystery: 'Eigenes Rätsel für alle hinzufügen',
  value: 'Größe',
  least: 'Mindestens',
  most: 'Höchstens',
  lostQuestion: (place) =>
    `Frage ${place} betrifft einen Körper oder eine Schicht, die in der Szene fehlt.`,
  lostMystery: (place) =>
    `Rätsel ${place} betrifft einen Körper oder eine Schicht, die in der Szene fehlt.`,
  layerOrder:
    'Manche bekämen eine Schicht, die dichter ist als die darunter. Enge den Bereich des Rätsels ein.',
  teachersLink: ['Link für die Lehrkraft kopieren', 'Der Link ließ sich nicht kopieren.'],
  forTeacher:
    'Er öffnet den Versuch zum Bearbeiten und Korrigieren und zeigt alle Werte. Gib ihn nicht weiter.',
};

/** @type {Part} */
export const LAB_QUANTITIES = {
  density: 'Dichte eines Körpers',
  mass: 'Masse eines Körpers',
  weight: 'Gewichtskraft eines Körpers',
  volume: 'Volumen eines Körpers',
  draft: 'Tiefgang eines Körpers',
  displaced: 'Verdrängtes Volumen',
  submerged: 'Anteil unter Wasser',
  gm: 'GM eines Körpers',
  'water-density': 'Dichte des Wassers',
  layers: 'Dichte einer Schicht',
  gravity: 'Fallbeschleunigung',
  depth: 'Wassertiefe',
};

/** @type {Part} */
export const WORKSHEET = {
  sent: 'Dieser Versuch verbirgt Werte und öffnet sich deshalb so, wie die Klasse ihn sieht. Bearbeiten lässt er sich über den Link für die Lehrkraft, seine Szenendatei oder den Browser, in dem er entstand.',
  name: 'Dein Name',
  needsName: 'Gib zuerst deinen Namen ein.',
  start: 'Starten',
  ownMystery:
    'Aus deinem Namen ergibt sich dein eigenes Rätsel. Deine Antworten weichen also von denen der anderen ab.',
  notKept:
    'Dieser Browser konnte deine Arbeit nicht speichern, beim Neuladen geht sie verloren. Speichere die Datei, bevor du gehst.',
  readings: 'Messwerte',
  take: 'Messwert aufnehmen',
  number: 'Nr.',
  body: 'Körper',
  note: 'Notiz',
  noteOn: (place) => `Notiz zu Messwert ${place}`,
  removeRow: (place) => `Messwert ${place} entfernen`,
  questions: 'Fragen',
  answerTo: (place) => `Antwort ${place}`,
  unitOf: (place) => `Einheit von Antwort ${place}`,
  check: 'Prüfen',
  checkAnswer: (place) => `Prüfen: Antwort ${place}`,
  right: (within) => `Richtig, auf ${within} genau.`,
  wrong: (within) => `Noch nicht auf ${within} genau. Prüfe deine Rechnung und die Einheit.`,
  noNumber: 'Gib zuerst eine Zahl ein.',
  uncheckable: 'Das lässt sich hier nicht prüfen. Deine Lehrkraft liest es.',
  tries: (count) => `Prüfungen: ${count}`,
  unanswered: 'Keine Antwort',
  handIn: 'Abgeben',
  aboutFile:
    'Die Datei enthält deinen Namen, deine Messwerte, deine Antworten und das Bild, wie es jetzt ist. Gesendet wird nichts.',
  save: 'Datei zum Abgeben speichern',
  saved: (name) =>
    `${name} ist gespeichert. Gib die Datei deiner Lehrkraft oder öffne sie zum Drucken.`,
  clear: 'Meine Arbeit löschen',
  clearAsk: 'Deinen Namen, deine Messwerte und Antworten endgültig aus diesem Browser löschen?',
};

/** @type {Part} */
export const MARKING = {
  title: 'Korrektur',
  open: 'Abgaben korrigieren …',
  save: 'Ergebnisse als CSV speichern',
  lookUp: 'Oder die Lösungen zu einem Namen nachsehen',
  notWork: 'Diese Datei hat kein Versuch gespeichert.',
  otherVersion:
    'Sie entstand mit anderen Fragen oder Werten, als dieser Versuch jetzt hat. Die Korrektur kann also falsch sein.',
  drawnFor: (name) => `Das Rätsel wurde für den Namen „${name}“ ausgelost.`,
  right: 'Richtig',
  wrong: 'Falsch',
  shouldBe: (value) => `Lösung: ${value}`,
  scored: (count, all) => `${count} von ${all} richtig`,
  student: 'Name',
  outcome: 'Ergebnis',
  tries: 'Prüfungen',
  score: 'Richtige Antworten',
};

/** @type {Part} */
export const LAB_HIDDEN = {
  density: 'Körperdichte',
  'water-density': 'Wasserdichte',
  layers: 'Schichtdichte',
  gravity: 'Schwerkraft',
  depth: 'Tiefe',
};

/** @type {Part} */
export const LAB_CONTROLS = {
  playback: 'Wiedergabe',
  timeline: 'Zeitleiste',
  plot: 'Diagramm und CSV',
  density: 'Dichte',
  material: 'Material',
  mass: 'Masse',
  size: 'Größe',
  print: '3D-Druck',
  open: 'Offener Rumpf',
  flood: 'Lenzen',
  scale: 'Waage',
  stability: 'Hebelarme',
  fluid: 'Flüssigkeit',
  'water-density': 'Wasserdichte',
  viscosity: 'Viskosität',
  gravity: 'Schwerkraft',
  depth: 'Tiefe',
  tank: 'Becken',
  bench: 'Labortisch',
  blocks: 'Blocksätze',
  instruments: 'Messgeräte',
  height: 'Wellenhöhe',
  period: 'Periode',
  wavelength: 'Wellenlänge',
  steepness: 'Steilheit',
  direction: 'Richtung',
  wind: 'Wind',
  current: 'Strömung',
  breeze: 'Brise',
  helm: 'Steuerstand',
  sail: 'Segeln',
  probe: 'Wellensonde',
  opacity: 'Trübung',
  tier: 'Detailstufe',
};

/** @type {Part} */
export const TRIALS = {
  about: (name) => `Wähle einen Versuch für ${name}.`,
  noBody: 'Füge einen Körper hinzu, um ihn zu erproben.',
  missing: 'Die Versuche ließen sich nicht laden. Prüfe die Verbindung und versuche es erneut.',
  stop: 'Versuch abbrechen',
  stopped: 'Abgebrochen, bevor alle Läufe fertig waren.',
  mode: 'Bewegung',
  heading: 'Wellen von',
  plotted: 'Kurve',
  runs: 'Läufe',
  choosePoint: 'Wähle einen Punkt, um diesen Lauf im Meer zu sehen.',
  play: 'Ansehen',
  playPoint: (run) => `Ansehen: ${run}`,
  standIn: (name) => `${name} im Versuch`,
  playing: 'Eine Kopie fährt den Lauf. Deine Szene wartet.',
  end: 'Lauf beenden',
  compare:
    'Zum Vergleich wähle einen anderen Körper oder ändere diesen und starte den Versuch erneut.',
  forget: (name) => `Ergebnis für ${name} entfernen`,
  criterion: 'Kriterium',
  criteriaColumns: ['Kriterium', 'Wert', 'Grenze', 'Einheit', 'Ergebnis'],
  passes: 'Erfüllt',
  fails: 'Verfehlt',
  passed: (count, all) => `${count} von ${all} sind erfüllt.`,
  outOfRange: 'Das Wetterkriterium des Codes gilt nicht für einen Rumpf mit diesen Proportionen.',
  remarks: 'Anmerkungen',
  report: 'Bericht speichern',
  aboutReport:
    'Eine Seite mit allen passenden Versuchen, Linienriss und Hydrostatik, auf Englisch und in metrischen Einheiten.',
};

/** @type {Part} */
export const TRIAL_NAMES = {
  criteria: 'Kriterien',
  resistance: 'Widerstand',
  decay: 'Ausschwingen',
  response: 'Seegang',
  turning: 'Drehkreis',
  zigzag: 'Zickzack',
  polar: 'Polare',
};

/** @type {Part} */
export const TRIAL_METHODS = {
  criteria: 'Der Intaktstabilitäts-Code 2008 der IMO, der für Schiffe ab 24 m gilt.',
  resistance: 'Schleppen in ruhigem Wasser, mit freier Tauchung und freiem Trimm.',
  decay: 'In ruhigem Wasser ausgelenkt und losgelassen.',
  response: 'Die Bewegung in regelmäßigen Wellen, je Einheit ihrer Amplitude.',
  turning: 'Aus gerader Fahrt wird Ruder gelegt und gehalten.',
  zigzag: 'Das Ruder wird umgelegt, sobald der Kurs den Ruderwinkel erreicht.',
  polar: 'Die Fahrt auf jedem Kurs, bei drei Winden von oben.',
};

/** @type {Part} */
export const TRIAL_READINGS = {
  speed: 'Fahrt',
  froude: 'Froude-Zahl',
  resistance: 'Widerstand',
  power: 'Schleppleistung',
  sinkage: 'Absenkung',
  trim: 'Trimm, Bug hoch',
  period: 'Periode',
  wavelength: 'Wellenlänge',
  heave: 'Tauchen',
  roll: 'Rollen',
  pitch: 'Stampfen',
  surge: 'Längsbewegung',
  sway: 'Querbewegung',
  yaw: 'Gieren',
  addedResistance: 'Zusatzwiderstand',
  dampingRatio: 'Dämpfungsgrad',
  time: 'Zeit',
  helm: 'Ruder',
  advance: 'Vorausweg',
  transfer: 'Querversatz',
  tacticalDiameter: 'Taktischer Durchmesser',
  heading: 'Kurs',
  overshoots: 'Überschwingwinkel',
  wind: 'Wind',
  angle: 'Windwinkel',
  heel: 'Krängung',
  leeway: 'Abdrift',
  across: 'Fahrt quer zum Wind',
  upwind: 'Fahrt nach Luv',
  aside: 'Nach Steuerbord',
  ahead: 'Voraus',
  risen: 'Tauchen',
  rolled: 'Rollen',
  pitched: 'Stampfen',
};

/** @type {Part} */
export const WAVE_HEADINGS = {
  head: 'Vorn',
  bow: 'Schräg vorn',
  beam: 'Der Seite',
  quarter: 'Schräg achtern',
  following: 'Achtern',
};

/** @type {Part} */
export const CRITERIA = {
  'area-0-30': 'Fläche unter GZ bis 30°',
  'area-0-40': 'Fläche unter GZ bis 40°',
  'area-30-40': 'Fläche von 30° bis 40°',
  'gz-30': 'GZ bei 30° oder mehr',
  'angle-of-max-gz': 'Krängung beim größten GZ',
  gm: 'Anfangs-GM',
  'steady-heel': 'Krängung bei stetigem Wind',
  weather: 'Reserve in einer Bö beim Rollen',
};

/** @type {Part} */
export const TROUBLES = {
  capsizes: 'Es kentert.',
  swamps: 'Es läuft voll.',
  porpoises: 'Es schaukelt sich auf: Der Bug hebt und senkt sich ständig.',
  'loses-course': 'Es kann den Kurs nicht halten.',
  unsettled: 'Es hat sich nicht eingeschwungen, die Werte sind ungenau.',
};

/** @type {Part} */
export const TRIAL_REFUSALS = {
  'trial-sinks':
    'Dieser Körper sinkt und hat daher keine Wasserlinie für einen Versuch. Mache ihn unter „Bauen“ leichter.',
  'trial-aground': 'Dieser Körper liegt auf Grund. Gib ihm unter „Wellen“ tieferes Wasser.',
  'trial-rig': 'Dieser Körper hat kein Ruder zum Segeln.',
};

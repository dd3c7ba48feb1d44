// Spanish. It is model-translated from ../en.js, which says what each part is for.

/** @typedef {import('../en.js').Part} Part */

/** @type {Part} */
export const LABELS = {
  frames: 'Fotogramas',
  loop: 'Bucle',
  patch: 'Parcela',
  density: 'Densidad',
  draft: 'Calado',
  infill: 'Relleno',
  gravity: 'Gravedad',
  waterDensity: 'Densidad del agua',
  viscosity: 'Viscosidad',
  depth: 'Profundidad',
  deep: 'Honda',
  tankLength: 'Largo del tanque',
  tankWidth: 'Ancho del tanque',
  wavelength: 'Longitud de onda',
  amplitude: 'Amplitud',
  steepness: 'Peralte',
  direction: 'Dirección',
  fan: 'Abanico',
  size: 'Tamaño',
  mass: 'Masa',
  hullTriangles: 'Triángulos del casco',
  length: 'Longitud',
  speed: 'Velocidad',
  choppiness: 'Agudeza de cresta',
  foamBias: 'Umbral de espuma',
  foamGain: 'Cantidad de espuma',
  height: 'Altura',
  period: 'Periodo',
  wind: 'Viento',
  fetch: 'Alcance',
  peakedness: 'Apuntamiento',
  spread: 'Dispersión',
  seed: 'Semilla',
  waterOpacity: 'Opacidad del agua',
  sunBearing: 'Acimut del sol',
  sunHeight: 'Altura del sol',
};

/** @type {Part} */
export const MATERIAL_NAMES = {
  polystyrene: 'Poliestireno',
  balsa: 'Madera de balsa',
  cork: 'Corcho',
  pine: 'Pino',
  oak: 'Roble',
  ice: 'Hielo',
  polyethylene: 'Polietileno',
  pla: 'PLA',
  brick: 'Ladrillo',
  concrete: 'Hormigón',
  aluminium: 'Aluminio',
  steel: 'Acero',
  lead: 'Plomo',
};

/** @type {Part} */
export const FLUID_NAMES = {
  petrol: 'Gasolina',
  ethanol: 'Etanol',
  'olive oil': 'Aceite de oliva',
  'fresh water': 'Agua dulce',
  seawater: 'Agua de mar',
  'Dead Sea water': 'Agua del mar Muerto',
  glycerine: 'Glicerina',
  honey: 'Miel',
  mercury: 'Mercurio',
};

/** @type {Part} */
export const SAMPLE_NAMES = {
  boat: 'Lancha',
  duck: 'Pato',
  buoy: 'Boya',
  barrel: 'Barril',
  ring: 'Aro',
  bowl: 'Cuenco',
  dinghy: 'Bote',
  sloop: 'Balandro',
  barge: 'Gabarra',
  wigley: 'Wigley',
  iceberg: 'Iceberg',
};

/** @type {Part} */
export const PRESET_NAMES = {
  calm: 'Calma',
  gentle: 'Suave',
  choppy: 'Picada',
  classic: 'Clásica',
  pond: 'Estanque',
  smooth: 'Marejadilla',
  slight: 'Marejada',
  moderate: 'Fuerte marejada',
  rough: 'Gruesa',
  'very-rough': 'Muy gruesa',
  high: 'Arbolada',
  'very-high': 'Montañosa',
  hurricane: 'Huracán',
};

/** @type {Part} */
export const TIER_NAMES = {
  full: 'Completo',
  pontoon: 'Pontón',
  anchored: 'Anclado',
  auto: 'Auto',
};

/** @type {Part} */
export const ERRORS = {
  'no-encoder':
    'Este navegador no puede crear un vídeo. Necesita WebCodecs, en una página servida por https.',
  'no-picture': 'El navegador no pudo crear una imagen.',
  'no-webgl':
    'Plimsoll necesita WebGL2, que este navegador no tiene o ha desactivado. Activa la aceleración por hardware o prueba otro navegador.',
  'large-atlases': ({ width, height }) =>
    `La tarjeta gráfica no pudo crear atlas de ${width} × ${height}. Prueba con menos fotogramas.`,
  'not-baked': 'El mar no está precalculado, así que no tiene atlas.',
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
  role: 'figura interactiva',
  alt: 'Un mar simulado',
  breaking: 'Las olas rompen',
  warning: (name, text) => (name ? `${name}: ${text}` : text),
  keys: 'Las flechas giran la vista, y más y menos acercan y alejan. El espacio pausa y el punto avanza un paso. F pasa a pantalla completa. Mayús con una flecha empuja el cuerpo elegido, Intro lo lanza y N elige el siguiente. B elige un peso de lastre para moverlo con las flechas, y Escape lo suelta.',
  reading: 'Leyendo las mallas',
  block: 'Un bloque',
};

export const WARNINGS = {
  'failed-solve':
    'No se pudo calcular el flujo a su alrededor, así que su movimiento es solo aproximado.',
  'too-many-contacts': 'Se tocan demasiados cuerpos a la vez, así que puede atravesar otros.',
  'high-speed': 'Para su eslora, va más rápido de lo que se ha comprobado en el modelo.',
  'shallow-water':
    'Va rápido para aguas tan someras, donde la resistencia y el hundimiento reales son distintos.',
  'thin-sheet': 'Su espesor es demasiado pequeño para resolver su volumen, y puede ganar energía.',
};

/** @type {Part} */
export const FORCE_NAMES = {
  gravity: 'Peso',
  pressure: 'Empuje',
  drag: 'Resistencia',
  radiation: 'Radiación',
  contact: 'Contacto',
  constraint: 'Mano',
  foils: 'Aletas',
  sails: 'Velas',
  applied: 'Propulsión',
  lines: 'Cabos',
  air: 'Viento',
  joints: 'Uniones',
};

/** @type {Part} */
export const MARKS = {
  probe: 'Sonda',
  buoyancy: 'B',
  gravity: 'G',
  metacenter: 'M',
  submersion: ['Seco', '1 punta mojada', '2 mojadas', 'Mojado'],
  tiers: ['Completo', 'Pontón', 'Anclado'],
};

/** @type {Part} */
export const CONTROLS = {
  playback: 'Reproducción',
  play: 'Reproducir',
  pause: 'Pausar',
  slow: 'Cámara lenta',
  step: 'Avanzar un paso',
  timeline: 'Línea de tiempo',
  stepBack: 'Retroceder un paso',
  stepForward: 'Avanzar un paso',
  playing: 'En marcha',
  reset: 'Reiniciar',
  fullScreen: 'Pantalla completa',
  zoomIn: 'Acercar',
  zoomOut: 'Alejar',
  material: 'Material',
  fluid: 'Fluido',
  custom: 'Personalizado',
  substance: (name, density) => `${name}, ${density}`,
  owned: (owner, label) => `${owner.trim()}: ${label.toLowerCase()}`,
  box: (name, unit) => `${name}, ${unit || 'valor'}`,
  doubtful: (small, large) => `Puede ser ${small} o ${large}. Escríbelo con punto o sin coma.`,
  doubtfulPoint: (small, large) => `Puede ser ${small} o ${large}. Escríbelo con coma o sin punto.`,
  outOfRange: (label, least, most, value) =>
    `${label} debe estar entre ${least} y ${most}, pero es ${value}.`,
  notNumber: (label) => `${label} necesita un número.`,
};

/** @type {Part} */
export const CLIPBOARD = {
  output: 'Para copiar',
  copied: 'Copiado.',
  selected: 'El navegador no permitió copiarlo, así que está seleccionado.',
};

/** @type {Part} */
export const PERCENT = {
  nearlyNone: 'menos del 1 %',
  nearlyAll: 'más del 99 %',
};

/** @type {Part} */
export const ATTITUDES = {
  upright: 'sin escora',
  anyWay: 'en cualquier posición',
  inverted: 'boca abajo',
  onEnd: 'de punta',
  onSide: 'de costado',
  list: (degrees) => `con ${degrees}° de escora`,
  trim: (degrees) => `con ${degrees}° de asiento`,
  byBow: (degrees) => `con ${degrees}° de asiento a proa`,
  byStern: (degrees) => `con ${degrees}° de asiento a popa`,
  invertedList: (degrees) => `boca abajo, a ${degrees}° de inclinación`,
};

/** @type {Part} */
export const EQUILIBRIA = {
  hangs: 'tiene la densidad del agua y queda en suspensión',
  hangsOnly: 'queda en suspensión en el agua',
  betweenLayers: 'atraviesa la capa superior y flota sobre una inferior',
  rises: 'pesa menos que el aire y asciende',
  swampsAndSinks: 'se inunda y se hunde',
  capsizes: 'vuelca, y puede llenarse y hundirse',
  capsized: (equilibrium) => `vuelca, y luego ${equilibrium}`,
  capsizesAndSinks: 'vuelca, se inunda y se hunde',
  capsizesAndSwamps: 'vuelca y se inunda, pero no se hunde',
  sinks: 'se hunde',
  aground: (draft) => `toca fondo, y necesita ${draft} de agua`,
  swamped: (attitude) => `flota ${attitude}, pero con el borde bajo el agua`,
  onAir: (attitude) => `flota ${attitude} gracias al aire que contiene`,
  onAirWithFreeboard: (attitude, freeboard) =>
    `flota ${attitude} gracias al aire que contiene, con ${freeboard} de francobordo`,
  onTrappedAir: (attitude) => `flota ${attitude}, con aire atrapado debajo`,
  withFreeboard: (attitude, freeboard) => `flota ${attitude}, con ${freeboard} de francobordo`,
  withAir: (attitude) => `flota ${attitude}, con aire dentro`,
  floats: (attitude, percent) => `flota ${attitude}, ${percent} bajo el agua`,
  floatsOnly: (attitude) => `flota ${attitude}`,
  flooded: (volume) => `ha embarcado ${volume} de agua`,
};

/** @type {Part} */
export const WHEREABOUTS = {
  down: (depth) => `Está a ${depth} de profundidad.`,
  rising: (depth) => `Está a ${depth} de profundidad, y sube.`,
  bottom: (depth) => `Está en el fondo, a ${depth} de profundidad.`,
  bottomOnly: 'Está en el fondo.',
};

/** @type {Part} */
export const DESCRIPTION = {
  unnamed: 'Un cuerpo',
  numbered: (place) => `Cuerpo ${place}`,
  calm: 'El agua está en calma.',
  body: (name, density, equilibrium) => `${name}, de ${density}, ${equilibrium}.`,
  mystery: (name, equilibrium) => `${name} ${equilibrium}.`,
  waves: (height) => `Las olas miden unos ${height} de altura.`,
  more: (count) => (count === 1 ? 'Hay un cuerpo más.' : `Hay ${count} cuerpos más.`),
};

/** @type {Part} */
export const SPOKEN_UNITS = {
  m: 'metros',
  ft: 'pies',
  'kg/m³': 'kilogramos por metro cúbico',
  'lb/ft³': 'libras por pie cúbico',
};

/** @type {Part} */
export const READOUT = {
  mass: 'Masa',
  volume: 'Volumen',
  inertia: 'Inercia',
  position: 'Centro de masas',
  buoyancy: 'Empuje',
  force: 'Fuerza neta',
  torque: 'Momento neto',
  level: 'Nivel del agua',
  spilled: 'Derramado',
  submerged: (volume, percent) => `${volume}, ${percent} bajo el agua`,
};

/** @type {Part} */
export const BODY_CONTROLS = {
  print: 'Impresión 3D, con paredes y relleno',
  wall: 'Pared',
  infill: 'Relleno',
  hang: 'Colgar de un dinamómetro',
  lowered: 'Descenso',
  open: 'Abierto: el agua entra por sus agujeros',
  bail: 'Achicar',
  massFollows: 'Conservó su densidad, así que su masa ha cambiado.',
  keepMass: (mass) => `Volver a ${mass}`,
  reading: (reading) => `El dinamómetro marca ${reading}.`,
  aboard: (volume) => `${volume} de agua a bordo`,
  noHollow: 'No tiene cavidad, así que no puede contener el agua que se le dio.',
  notOpen: 'No está marcado como abierto, así que no puede contener el agua que se le dio.',
  dismiss: 'Aceptar',
  tier: 'Nivel de detalle',
  staysFull:
    'Usa el nivel Completo mientras está amarrado, propulsado o sujeto, toca algo o lleva agua a bordo.',
};

/** @type {Part} */
export const HELM = {
  name: 'Timón y motor',
  throttle: 'Motor',
  tiller: 'Timón',
  keys: '↑ ↓ o W S: motor. ← → o A D: timón.',
  power: (percent) =>
    percent === 0 ? 'neutro' : percent > 0 ? `${percent} %` : `${-percent} % atrás`,
  rudder: (degrees) =>
    degrees === 0 ? 'a la vía' : `${Math.abs(degrees)}° ${degrees > 0 ? 'der.' : 'izq.'}`,
  speed: (knots, speed) => `${knots} nudos, ${speed}`,
  heading: (degrees) => `Rumbo ${degrees}°`,
};

/** @type {Part} */
export const SAIL = {
  name: 'Vela',
  sheet: 'Escota',
  itself: 'automática',
  wind: 'Viento real',
  apparent: 'Aparente',
  from: 'De dónde viene el viento',
  rudderless: 'sin timón',
  keys: '← → timón. ↑ ↓ cazar y amollar. T: automática. Q E: rolar el viento.',
  bare: 'Sin velas',
  calm: 'Sin viento',
  pinching: 'Demasiado al viento',
  luffing: 'Flamea',
  stalled: 'En pérdida',
  running: 'En popa',
  drawing: 'Porta bien',
  speed: (knots) => `${knots} nudos`,
  blowing: (speed, degrees) => `${speed}, ${degrees}°`,
};

/** @type {Part} */
export const STREAMS = {
  title: 'Corriente y viento',
  current: ['Corriente', 'Fluye hacia'],
  breeze: ['Brisa', 'Sopla hacia'],
  about: 'La brisa empuja lo que sobresale del agua. No levanta olas.',
};

/** @type {Part} */
export const TANK_CONTROLS = {
  tank: 'Un tanque, con paredes',
  calmed: 'En un tanque el agua está quieta, así que las olas vuelven cuando se quita.',
  spills: 'Rebosa por el borde',
  rim: 'Borde sobre el agua',
  refill: 'Rellenar',
};

/** @type {Part} */
export const BENCH = {
  title: 'Mesa',
  hint: 'Arrastra un bloque al agua o a una báscula.',
  putIn: 'Meter',
  takeOut: 'Sacar',
  weigh: 'Pesar',
  blocks: 'Bloques',
  keys: 'Intro mete el cuerpo elegido en el tanque o lo saca, W lo pesa y R rellena el tanque.',
  spilled: (volume) => `Se han derramado ${volume}.`,
  onTable: (reading) => `La báscula de la mesa marca ${reading}.`,
  onFloor: (reading) => `La báscula del fondo del tanque marca ${reading}.`,
  shrink: 'Reducir todo a una mesa',
  open: 'Prueba la mesa de flotación',
  leave: 'Volver al mar',
  findOut: 'Pesa un bloque y mira cuánta agua derrama para hallar su densidad.',
};

/** @type {Part} */
export const BLOCK_SETS = {
  mass: 'Igual masa',
  volume: 'Igual volumen',
  unknown: 'Desconocidos',
};

/** @type {Part} */
export const INSTRUMENTS = {
  title: 'Instrumentos',
  ruler: 'Regla',
  stopwatch: 'Cronómetro',
  gauge: 'Manómetro',
  move: 'Se mueve arrastrando o con las flechas.',
  turn: 'Girar la regla',
  start: 'Iniciar',
  stop: 'Parar',
  zero: 'A cero',
  pressureAt: (pressure, depth) => `${pressure}, a ${depth} de profundidad`,
  rulerAt: (length, height) => `Regla de ${length}, con el cero a una altura de ${height}`,
};

/** @type {Part} */
export const FLUID_PANEL = {
  addLayer: 'Añadir una capa',
  choose: 'Elige un fluido',
  removeLayer: (name) => `Quitar la capa de ${name}`,
  owner: (name) => `${name}: `,
  thickness: 'Espesor',
  calmed: 'Las capas necesitan agua quieta, así que las olas vuelven cuando se quitan.',
  wall: 'Un muro',
  wallAt: 'Muro en x',
  air: 'Aire',
  buoyancy: 'El aire da empuje a los cuerpos',
  addBalloon: 'Añadir un globo',
  balloon: 'Globo',
};

/** @type {Part} */
export const BOAT_CONTROLS = {
  drive: 'Pilotar',
  sail: 'A vela',
  oneWind: 'Un solo viento para el mar y las velas',
  stop: 'Parar',
  moor: 'Fondear',
  castOff: 'Soltar',
  castOffNotice: 'Amarras sueltas.',
};

/** @type {Part} */
export const LINES = {
  title: 'Cabos',
  mooring: 'Fondeo',
  to: (name) => `Cabo a ${name}`,
  remove: (name) => `Quitar ${name[0].toLowerCase()}${name.slice(1)}`,
  length: 'Largo',
  tension: (force) => `Tensión ${force}`,
  tow: 'Remolcar',
  takeInTow: 'Tomar a remolque',
  towing: (tug, towed, moored) =>
    `${tug} remolca a ${towed}${moored ? ', que deja su fondeo' : ''}. Pulsa Pilotar para tirar.`,
  windIn: 'Cobrar',
  hold: 'Aguantar',
  payOut: 'Largar',
  strength: 'Rompe a',
  never: 'Nunca',
  parted: 'Se ha roto.',
  hasParted: 'Se ha roto un cabo.',
  mend: 'Reparar',
};

/** @type {Part} */
export const JOINTS = {
  title: 'Uniones y contacto',
  fixed: 'Fijo en su sitio',
  fixedHint: 'Para moverlo, pausa y arrástralo.',
  friction: 'Rozamiento',
  restitution: 'Rebote',
  another: 'Nueva unión',
  kind: 'Unión',
  partner: 'Unido a',
  world: 'El entorno',
  place: 'Lugar',
  axis: 'Eje',
  join: 'Unir',
  to: (kind, name) => `${kind} con ${name}`,
  toWorld: (kind) => `${kind} con el entorno`,
  travel: (amount) => `Recorrido ${amount}`,
  load: (force) => `Carga ${force}`,
  power: (watts) => `Potencia ${watts}`,
  damping: 'Amortiguación',
  driven: 'Con motor',
  speed: 'Ritmo',
  grounded: 'Está fijo o unido a algo fijo. Libéralo en «Crear».',
};

/** @type {Part} */
export const JOINT_NAMES = {
  hinge: 'Bisagra',
  slider: 'Corredera',
  ball: 'Rótula',
  weld: 'Soldadura',
  auto: 'Automático',
  middle: 'Centro',
  bow: 'Proa',
  stern: 'Popa',
  top: 'Arriba',
  bottom: 'Abajo',
  port: 'Babor',
  starboard: 'Estribor',
  along: 'Longitudinal',
  upright: 'Vertical',
  across: 'Transversal',
};

/** @type {Part} */
export const PLOT = {
  column: (quantity, series) => `${quantity}, ${series}`,
  save: 'Guardar CSV',
  alt: (title, y, x) => `${title}: ${y} frente a ${x}`,
};

/** @type {Part} */
export const PROBE = {
  name: 'Sonda',
  record: 'Registro de olas',
  time: 'Tiempo',
  fromNow: 'Tiempo desde ahora',
  height: 'Altura',
  spectrum: 'Espectro del oleaje',
  frequency: 'Frecuencia',
  density: 'Densidad espectral',
  waiting: 'Esperando olas.',
  run: (waves) => `Avanzar ${waves} olas`,
  measures: (height, period, waves) => `Hs ${height}, Tz ${period} s, de ${waves} olas`,
  peak: (period) => `Periodo de pico ${period} s`,
  now: (height) => `Ahora ${height}`,
  around: 'Hs es del mar alrededor de la sonda.',
  wakes: 'Solo el registro incluye las olas que hacen los cuerpos.',
  onlyWakes: 'Estas son las olas que hacen los cuerpos.',
  place: (axis) => `Sonda ${axis}`,
};

/** @type {Part} */
export const STABILITY = {
  unnamed: 'Cuerpo',
  plus: 'A estribor',
  minus: 'A babor',
  heel: 'Escora',
  arm: 'Brazo adrizante GZ',
  curve: 'Curva GZ',
  noCurve: 'No tiene curva GZ, porque se hunde.',
  verdict: (equilibrium) => equilibrium[0].toUpperCase() + equilibrium.slice(1),
  flooded: (equilibrium) => `Con el agua a bordo, ${equilibrium}`,
  wettedOnly:
    'Esta malla no tiene francobordo, y parece ser solo la obra viva de un casco. Sus valores sin escora son válidos, pero necesita la obra muerta para escorar o navegar con olas.',
  flooding: 'Inundación',
  floods: (heel) => `Se inunda a ${heel}°`,
  floodsAndSinks: (heel) => `Se inunda a ${heel}° y se hunde`,
  now: (heel, arm) => `Ahora ${heel}°, GZ ${arm}`,
};

/** @type {Part} */
export const HYDROSTATIC_TABLE = {
  title: 'Tabla hidrostática',
  save: 'Guardar como CSV',
  body: 'Cuerpo',
  draft: 'Calado',
  mass: 'Desplazamiento',
  displacedVolume: 'Volumen desplazado',
  waterplaneArea: 'Área de flotación',
  wettedArea: 'Superficie mojada',
  waterlineLength: 'Eslora de flotación',
  waterlineBeam: 'Manga de flotación',
  lcb: 'LCB',
  lcf: 'LCF',
  kb: 'KB',
  kg: 'KG',
  gm: 'GM',
  gmLongitudinal: 'GM longitudinal',
  freeSurface: 'Superficie libre',
  freeboard: 'Francobordo',
};

/** @type {Part} */
export const PAGE = {
  alt: 'El mar, y lo que hayas puesto en él',
  hint: 'Arrastra el mar para mirar, o un cuerpo para lanzarlo.',
  drop: 'Suéltalo en el mar',
  controls: 'Controles',
  choose: 'Haz flotar tu modelo…',
  formats: 'O suelta un OBJ, STL, GLB, 3MF, PLY, ZIP o una carpeta. No sale de tu navegador.',
  lessons: 'Lecciones de flotación y olas (en inglés)',
  game: 'Un juego de lanchas en three.js (en inglés)',
  sections: 'Cuerpo, mar, ensayos',
  language: 'Idioma',
  translated: 'Los idiomas distintos del inglés los ha traducido un modelo de lenguaje.',
  openHere: 'Abrir en Plimsoll',
};

/** @type {Part} */
export const UNIT_NAMES = {
  m: 'Metros',
  cm: 'Centímetros',
  mm: 'Milímetros',
  in: 'Pulgadas',
  ft: 'Pies',
};

/** @type {Part} */
export const LAUNCH = {
  asGiven: (length) => `${length} de largo`,
  resized: (from, to) => `de ${from} unidades a ${to} de largo`,
  calmed: (size, height) =>
    `El mar está ahora en calma: ${size} se perderían entre olas de ${height}.`,
  reading: (name) => `Leyendo ${name}`,
  failed: (name, cause) => `No se pudo poner a flote ${name}. ${cause}`,
  block: 'Bloque',
  arrived: (name, size, up, forward) =>
    `${name} está en el agua: ${size}, con ${up} hacia arriba y la proa hacia ${forward}.`,
  askew: (axis, degrees) => `${axis}, desviada ${degrees}°`,
  changeable: 'Puedes cambiarlo en Crear.',
  partly: (whole) =>
    `Esa es su parte sólida. Con sus láminas, que no flotan, mide ${whole} unidades.`,
  repaired: 'Hubo que reparar la malla, así que su volumen es una estimación.',
  which: (name, count) => `${name} contiene ${count} modelos. ¿Cuál debe flotar?`,
  floatIt: 'Al agua',
  manyFiles: (limit) =>
    `La carpeta supera el límite de ${limit} archivos. Suelta solo la carpeta del modelo.`,
  largeFolder: (limit) =>
    `Los modelos y las texturas de la carpeta superan el límite de ${limit} MB. Suelta solo los archivos del modelo.`,
  askUnits: '¿En qué unidades está?',
  answer: (units, length) => `${units}: ${length} de largo`,
  boat: 'Lancha',
  buoy: 'Boya',
  samples: 'Ejemplos',
  add: (name) => `Añadir ${name.toLowerCase()}`,
};

/** @type {Part} */
export const COMMON = {
  undo: 'Deshacer',
  remove: 'Quitar',
  ok: 'Aceptar',
  keep: 'Dejarlo así',
  cancel: 'Cancelar',
  progress: 'Progreso',
  fewer: 'Menos controles',
  more: 'Más controles',
};

/** @type {Part} */
export const TABS = {
  label: 'Qué hacer',
  build: 'Crear',
  waves: 'Olas',
  measure: 'Medir',
  trials: 'Ensayos',
  look: 'Vista',
  share: 'Compartir',
};

/** @type {Part} */
export const BODY_PANEL = {
  title: 'Cuerpo',
  name: 'Nombre',
  unnamed: 'Cuerpo',
  bodies: 'Cuerpos',
  file: 'Archivo del modelo',
  units: 'Unidades',
  fitted: 'Tamaño ajustado',
  up: 'Eje vertical',
  isUp: (axis) => `${axis} hacia arriba`,
  findBow: 'Buscar la proa',
  forward: 'Eje de proa',
  bow: (axis) => `Proa hacia ${axis}`,
  empty: 'No hay nada a flote. Elige una malla o un ejemplo.',
  removed: (name) => `Se quitó ${name || 'el cuerpo'}.`,
  facts: (mass, drawn, hull) => `${mass} en total. ${drawn} triángulos, ${hull} en el casco.`,
  more: (count) => `Y ${count} más, que se eligen en el mar`,
};

/** @type {Part} */
export const LOADING = {
  boat: (mass) => `Cargado como un barco de ${mass}.`,
  solid: (mass, density) => `Tomado como un sólido de ${density}.`,
  print: (mass) => `Tomado como una impresión 3D de ${mass}.`,
  asSolid: 'Tratar como sólido',
  asBoat: 'Tratar como barco',
  drag: 'Arrastra la línea de flotación',
};

/** @type {Part} */
export const HISTORY = {
  undo: (name) => (name ? `Deshacer: ${name}` : 'Deshacer'),
  redo: (name) => (name ? `Rehacer: ${name}` : 'Rehacer'),
  undid: (name) => `Deshecho: ${name}`,
  redid: (name) => `Rehecho: ${name}`,
  steering: 'Gobernar',
  veering: 'Rolar el viento',
  moving: (name) => `Mover ${name}`,
  adding: (name) => `Añadir ${name}`,
};

/** @type {Part} */
export const BALLAST = {
  title: 'Lastre',
  add: 'Añadir un peso',
  mass: 'Masa',
  hint: 'Arrastra un peso en la imagen, o pulsa B en ella y usa las flechas.',
  weight: (number) => `Peso ${number}`,
  remove: (number) => `Quitar el peso ${number}`,
  axes: ['Longitudinal', 'Vertical', 'Transversal'],
};

/** @type {Part} */
export const VERDICT = {
  title: '¿Flotará?',
  poses: 'Posiciones de equilibrio',
  searching: 'Probando otras cargas…',
  tooHeavy: 'Pesa demasiado para flotar.',
  leans: 'No flotará sin escora.',
  tender: 'Flota sin escora en aguas tranquilas, pero tiene poco margen para este mar.',
  tooRough: 'Ninguna de las cargas probadas es segura con este mar.',
  hopeless:
    'Ninguna de las cargas probadas lo corrige. Comprueba cuál es el eje vertical de la malla, o elige una posición de reposo.',
  lighten: 'Aligerar',
  lightenAndBallast: 'Aligerar y añadir este lastre',
  calm: 'Calmar el mar',
  wavesBack: 'Recuperar las olas',
  trim: 'Asiento, proa arriba',
  andCalm: (change) => `${change}, y calmar el mar`,
  addBallast: 'Añadir este lastre',
  stability: 'Estabilidad',
  draft: 'Calado, sin escora',
  freeboard: 'Francobordo',
  displacement: 'Desplazamiento',
  waterplane: 'Área de flotación',
  kb: 'KB, de quilla a centro de carena',
  kg: 'KG, de quilla a centro de masas',
  gm: 'GM, altura metacéntrica',
  gmLongitudinal: 'GM, longitudinal',
  freeSurface: 'GM perdido por superficie libre',
  subject: (name) => `${name || 'Este cuerpo'}, en aguas tranquilas:`,
  preposition: 'con ',
  pose: (attitude, draft) => `${attitude}, con ${draft} de calado`,
  fore: (distance) => `${distance} a proa`,
  aft: (distance) => `${distance} a popa`,
  port: (distance) => `${distance} a babor`,
  starboard: (distance) => `${distance} a estribor`,
  ballast: (mass, height, offsets) =>
    `${mass} de lastre, a ${height} sobre su punto más bajo y ${offsets.length > 0 ? `${offsets.join(' y ')} del centro` : 'en el centro'}`,
  ballasted: (ballast) => `Lo corregirían ${ballast}.`,
  lighter: (mass, ballast) =>
    ballast
      ? `Lo corregiría aligerarlo hasta ${mass} y añadir ${ballast}.`
      : `Lo corregiría aligerarlo hasta ${mass}.`,
};

/** @type {Part} */
export const SEA_PANEL = {
  title: 'Mar',
  water: 'Agua y fondo',
  wakes: 'Los cuerpos hacen olas',
  states: 'Estados de la mar',
  simple: 'Mar sencilla',
  eachWave: 'Editar cada ola',
  state: 'Oleaje',
  stateNow: (name, height) => `${name}, ${height}`,
  limited: (height) =>
    `Aquí las olas solo alcanzan ${height}, porque el agua es poco profunda o son demasiado empinadas.`,
  addWave: 'Añadir una ola',
  wave: (number) => `Ola ${number}`,
  removeWave: (number) => `Quitar la ola ${number}`,
  beach: 'Una playa',
  slope: 'Pendiente',
  shore: 'Orilla en x',
  enabled: (owner) => `Activar ${owner.trim().toLowerCase()}`,
};

/** @type {Part} */
export const MODEL_NAMES = {
  calm: 'Calma',
  gerstner: 'Olas de Gerstner',
  layered: 'Por capas',
  spectrum: 'Espectro',
  fft: 'Espectro FFT',
};

/** @type {Part} */
export const MODEL_PANEL = {
  title: 'Modelo de oleaje',
  model: 'Modelo',
  byHeight: 'Altura y periodo',
  byWind: 'Viento y alcance',
  setBy: 'Según',
  swellFrom: 'Mar de fondo',
  swell: 'Mar de fondo de otra zona',
  stokesDrift: 'Las olas arrastran el agua (deriva de Stokes)',
  wavesOwner: 'Olas ',
  swellOwner: 'Mar de fondo ',
  groups: ['Mar de fondo', 'Capa 1', 'Capa 2', 'Capa 3', 'Capa 4'],
};

/** @type {Part} */
export const STORM = {
  title: 'Temporal',
  start: 'Iniciar un temporal',
  end: 'Terminar el temporal',
  sets: 'Mientras dura, su viento fija la altura y el periodo.',
  peak: 'Viento máximo',
  duration: 'Duración',
  time: 'Tiempo',
  wind: 'Viento',
  now: (speed) => `Viento ${speed}`,
  passed: (speed) => `Ya ha pasado. Viento ${speed}`,
};

/** @type {Part} */
export const BAKE_PANEL = {
  title: 'Precalcular un bucle',
  bake: 'Precalcular el mar',
  save: 'Guardar los atlas',
  waiting: 'El precálculo se reanuda cuando no haya ninguno de los dos.',
  noLoop: 'Una playa o un temporal no se repiten, así que no se pueden precalcular.',
  failed: (cause) => `No se pudieron guardar los atlas. ${cause}`,
};

/** @type {Part} */
export const ATLASES = {
  fewFrames: (period, frames, least) =>
    `La ola más rápida (${period} s) tiene ${frames} fotogramas y necesita ${least}. Añade fotogramas o acorta el bucle.`,
  fewTexels: (wavelength, texels, least) =>
    `La ola más corta (${wavelength} m) tiene ${texels} téxeles y necesita ${least}. Reduce la parcela.`,
};

/** @type {Part} */
export const FLEET = {
  title: 'Flota',
  boats: 'Lanchas',
  paused: 'Reproduce para ver los tiempos.',
  follow: 'El foco sigue a la cámara',
  color: 'Colorear por nivel',
  counts: (full, pontoon, anchored) =>
    `Completo: ${full}. Pontón: ${pontoon}. Anclado: ${anchored}.`,
  times: (tick, frame) => `${tick} ms por paso y ${frame} ms por fotograma.`,
  shallow: (count, wanted) => `Hay muy poca agua para ${count} de las ${wanted} lanchas.`,
  failed: (cause) => `No se pudo botar la flota. ${cause}`,
};

/** @type {Part} */
export const OVERLAY_NAMES = {
  submersion: 'Triángulos mojados',
  waterline: 'Línea de flotación',
  names: 'Nombres',
  centers: 'Puntos G, B y M',
  forces: 'Fuerzas',
  readout: 'Lecturas',
  draft: 'Marcas de calado',
  ruler: 'Regla',
  ballast: 'Pesos de lastre',
  scale: 'Dinamómetro',
  balances: 'Básculas en la mesa y el fondo',
  verdict: 'Veredicto',
  hollows: 'Aire y agua dentro',
  hull: 'Casco físico',
  patches: 'Parches',
  tiers: 'Niveles de detalle',
};

/** @type {Part} */
export const VIEW_PANEL = {
  show: 'Mostrar',
  title: 'Vista',
  staging: 'Escenario',
  ocean: 'Océano',
  tank: 'Tanque',
  side: 'De lado',
  follow: 'Seguir',
  under: 'Bajo el agua',
  quality: 'Calidad',
  qualities: ['Automática', 'Baja', 'Media', 'Alta'],
  probe: 'Sonda de oleaje',
  placeProbe: 'Poner una sonda en el agua',
};

/** @type {Part} */
export const SHARE = {
  title: 'Compartir',
  earlier: 'Escenas anteriores',
  delete: 'Eliminar',
  deleteNamed: (name) => `Eliminar: ${name}`,
  deleteAsk: (name) => `¿Eliminar «${name}» para siempre?`,
  open: 'Abrir una escena…',
  startOver: 'Empezar de nuevo',
  link: ['Copiar enlace', 'No se pudo copiar el enlace.'],
  scene: ['Guardar escena', 'No se pudo guardar la escena.'],
  embed: ['Copiar código HTML', 'No se pudo copiar el código HTML.'],
  offline: ['Guardar página sin conexión', 'No se pudo guardar la página.'],
  iframe: ['Copiar iframe', 'No se pudo copiar el iframe.'],
  clip: ['Guardar vídeo', 'No se pudo guardar el vídeo.'],
  clipLength: 'Duración del vídeo',
  recording: 'Grabando el vídeo',
  theme: 'Iframe para',
  themes: ['Una página clara', 'Una página oscura', 'El tema de quien lee'],
  png: ['Guardar PNG', 'No se pudo guardar el PNG.'],
  local: 'Solo funciona en este equipo, porque el sitio no está en un servidor público.',
  forLab: 'Abre la práctica tal como la ve el alumnado.',
  long: (count) => `El enlace tiene ${count} caracteres, y algunos programas lo recortan.`,
  note: [
    'Tu trabajo se guarda en este navegador. Para ver figuras en un texto, abre ',
    'un artículo de ejemplo',
    ', en inglés.',
  ],
  bodies: 'Cuerpos en el mar',
  sea: 'El mar',
  more: 'más',
  largeSnippet:
    'Las mallas son demasiado grandes para un fragmento de código. Guarda la escena, ponla junto a tu página y da su URL en el atributo scene.',
  caption: (names) => `${new Intl.ListFormat('es').format(names)} en el mar`,
};

/** @type {Part} */
export const LINK = {
  damaged: 'El enlace está cortado o dañado. Cópialo entero o pide un archivo de escena.',
  empty: 'El enlace no contiene ninguna escena.',
  newer: (format, known) =>
    `El enlace tiene el formato ${format}, de un Plimsoll más reciente. Este abre el formato ${known}. Actualiza Plimsoll para abrirlo.`,
  tooLong: (limit) => `El enlace supera el límite de ${limit} caracteres.`,
  largeMesh: (name) =>
    `La malla ${name || 'de esta escena'} es demasiado grande para un enlace. Guarda la escena o una página sin conexión, donde sí cabe.`,
  largeScene:
    'Esta escena es demasiado grande para un enlace. Guarda la escena o una página sin conexión, donde sí cabe.',
  meshUrl: (index) =>
    `La malla del cuerpo ${index + 1} es una URL, y una escena compartida debe contener sus mallas.`,
  slow: (seconds) =>
    `Leer las mallas de la escena lleva más de ${seconds} segundos, que es el límite de un enlace.`,
  tooMany: (limit, things) =>
    `La escena tiene más de ${limit} ${things}, que es el límite de un enlace. En un archivo de escena caben más.`,
  lines: 'cabos',
  joints: 'uniones',
  bodies: 'cuerpos',
  hullTriangles: 'triángulos de casco',
  drawnTriangles: 'triángulos dibujados',
};

/** @type {Part} */
export const SESSION = {
  notKept: (cause) =>
    `Este navegador no pudo guardar tu trabajo, y se perderá al recargar. Guarda la escena en Compartir. ${cause}`,
  full: 'El almacenamiento de este navegador está lleno, y tu último trabajo no se ha guardado. En Compartir, elimina una escena anterior o guarda la escena en un archivo.',
  deleteFailed: 'No se pudo eliminar esa escena.',
  goBack: 'Volver a ella',
  fromLink: 'Esta escena viene de un enlace.',
  startedOver: 'Has empezado de nuevo.',
  opened: (name) => `Se abrió ${name}.`,
  kept: 'Tu escena anterior está en Compartir.',
  earlierFailed: 'No se pudo abrir esa escena.',
  lastFailed: 'No se pudo abrir tu última escena.',
  linkFailed: 'No se pudo abrir el enlace.',
  openingFailed: 'No se pudo abrir la escena inicial.',
  fileFailed: (name) => `No se pudo abrir ${name}.`,
  noScene: 'No contiene ninguna escena.',
  noStorage: 'Su almacenamiento no responde.',
};

/** @type {Part} */
export const TIME_PLOT = {
  plot: 'Gráfica',
  record: 'Trazar una lectura frente al tiempo',
  time: 'Tiempo',
  clear: 'Borrar',
  now: (value) => `Ahora ${value}`,
  mass: 'Masa',
  volume: 'Volumen',
  submerged: 'Parte sumergida',
  inertia: 'Inercia',
  position: 'Centro de masas',
  heave: 'Arfada',
  buoyancy: 'Empuje',
  force: 'Fuerza neta',
  torque: 'Momento neto',
  velocity: 'Velocidad',
  heel: 'Escora',
  scale: 'Dinamómetro',
  flooded: 'Agua a bordo',
  speed: 'Rapidez',
  tension: 'Tensión',
  thrust: 'Fuerza de las hélices',
  drive: 'Propulsión de las velas',
  foils: 'Fuerza de los apéndices',
  level: 'Nivel del agua',
  spilled: 'Derramado',
  travel: 'Recorrido de la unión',
  power: 'Potencia de la unión',
  reaction: 'Reacción de la unión',
  acceleration: 'Aceleración',
  contact: 'Fuerza de contacto',
};

/** @type {Part} */
export const UNIT_SYSTEMS = {
  label: 'Unidades',
  metric: 'Métricas',
  us: 'EE. UU.: pies y libras',
};

/** @type {Part} */
export const LAB = {
  section: 'Crear una práctica',
  start: 'Convertir esta escena en una práctica',
  about:
    'El alumnado recibe esta escena en una página propia, con lo marcado en Mostrar y los controles que elijas aquí.',
  title: 'Título',
  instructions: 'Instrucciones',
  hide: 'Ocultar al alumnado',
  notSecret:
    'Un valor oculto no es secreto. Ninguna página lo muestra al alumnado, pero va empaquetado en su enlace, y quien sepa programar puede extraerlo. El archivo de escena y el enlace docente lo muestran.',
  controls: 'Controles para el alumnado',
  absent: 'No incluido',
  offered: 'Disponible',
  locked: 'Visible, pero bloqueado',
  copy: ['Copiar enlace de la práctica', 'No se pudo copiar el enlace.'],
  preview: ['Ver la práctica', 'No se pudo abrir la práctica.'],
};

/** @type {Part} */
export const LAB_FORM = {
  names: 'Mostrar los nombres de los cuerpos (no lo marques si un nombre delata la densidad)',
  staysHidden: 'Ese valor es una incógnita, así que sigue oculto.',
  worksheet: 'Para entregar',
  about:
    'Con lecturas, preguntas o una incógnita, el alumnado recibe una ficha y la guarda en un solo archivo. Una incógnita es un valor oculto que se sortea a partir del nombre de cada estudiante.',
  readings: 'Lecturas de la tabla',
  question: (place) => `Pregunta ${place}`,
  addQuestion: 'Añadir una pregunta',
  text: 'Enunciado',
  answer: 'Respuesta',
  inWords: 'Con palabras',
  myNumber: 'Un número que indico yo',
  rightAnswer: 'Solución',
  of: 'De',
  layer: (place) => `Capa ${place}`,
  unit: 'Unidad',
  noUnit: 'Ninguna',
  tolerance: 'Tolerancia',
  checks: 'El alumnado puede comprobar sus números',
  mystery: (place) => `Incógnita ${place}`,
  addMystery: 'Añadir una incógnita por estudiante',
  value: 'Valor',
  least: 'Mínimo',
  most: 'Máximo',
  lostQuestion: (place) =>
    `La pregunta ${place} trata de un cuerpo o una capa que no está en la escena.`,
  lostMystery: (place) =>
    `La incógnita ${place} trata de un cuerpo o una capa que no está en la escena.`,
  layerOrder:
    'A parte del alumnado le tocaría una capa más densa que la de debajo. Reduce el intervalo de la incógnita.',
  teachersLink: ['Copiar enlace docente', 'No se pudo copiar el enlace.'],
  forTeacher:
    'Abre la práctica para editarla y corregir, y muestra todos los valores. No lo repartas.',
};

/** @type {Part} */
export const LAB_QUANTITIES = {
  density: 'Densidad de un cuerpo',
  mass: 'Masa de un cuerpo',
  weight: 'Peso de un cuerpo',
  volume: 'Volumen de un cuerpo',
  draft: 'Calado de un cuerpo',
  displaced: 'Volumen desplazado',
  submerged: 'Parte sumergida',
  gm: 'GM de un cuerpo',
  'water-density': 'Densidad del agua',
  layers: 'Densidad de una capa',
  gravity: 'Gravedad',
  depth: 'Profundidad',
};

/** @type {Part} */
export const WORKSHEET = {
  sent: 'Esta práctica oculta valores, así que se abre como la ve el alumnado. Se puede editar con el enlace docente, con su archivo de escena o en el navegador donde se creó.',
  name: 'Tu nombre',
  needsName: 'Escribe primero tu nombre.',
  start: 'Empezar',
  ownMystery:
    'Tu nombre te da una incógnita propia, así que tus respuestas serán distintas de las demás.',
  notKept:
    'Este navegador no pudo guardar tu trabajo y se perderá al recargar. Guarda el archivo antes de salir.',
  readings: 'Lecturas',
  take: 'Tomar una lectura',
  number: 'N.º',
  body: 'Cuerpo',
  note: 'Nota',
  noteOn: (place) => `Nota de la lectura ${place}`,
  removeRow: (place) => `Quitar la lectura ${place}`,
  questions: 'Preguntas',
  answerTo: (place) => `Respuesta ${place}`,
  unitOf: (place) => `Unidad de la respuesta ${place}`,
  check: 'Comprobar',
  checkAnswer: (place) => `Comprobar la respuesta ${place}`,
  right: (within) => `Correcto, con un margen del ${within}.`,
  wrong: (within) => `Aún no está dentro del ${within}. Revisa tus cálculos y la unidad.`,
  noNumber: 'Escribe primero un número.',
  uncheckable: 'Esta no se puede comprobar aquí. La leerá tu docente.',
  tries: (count) => `Comprobaciones: ${count}`,
  unanswered: 'Sin respuesta',
  handIn: 'Entregar',
  aboutFile:
    'El archivo lleva tu nombre, tus lecturas, tus respuestas y la imagen tal como está ahora. No se envía nada.',
  save: 'Guardar el archivo para entregar',
  saved: (name) => `Se guardó ${name}. Entrega ese archivo a tu docente, o ábrelo para imprimirlo.`,
  clear: 'Borrar mi trabajo',
  clearAsk: '¿Borrar para siempre de este navegador tu nombre, tus lecturas y tus respuestas?',
};

/** @type {Part} */
export const MARKING = {
  title: 'Corrección',
  open: 'Corregir archivos entregados…',
  save: 'Guardar resultados en CSV',
  lookUp: 'O consulta las soluciones de un nombre',
  notWork: 'No es un archivo guardado por una práctica.',
  otherVersion:
    'Se hizo con preguntas o valores distintos de los que tiene ahora esta práctica, así que la corrección puede ser errónea.',
  drawnFor: (name) => `La incógnita se sorteó para el nombre «${name}».`,
  right: 'Correcta',
  wrong: 'Incorrecta',
  shouldBe: (value) => `Solución: ${value}`,
  scored: (count, all) => `${count} de ${all} correctas`,
  student: 'Nombre',
  outcome: 'Resultado',
  tries: 'Comprobaciones',
  score: 'Respuestas correctas',
};

/** @type {Part} */
export const LAB_HIDDEN = {
  density: 'Densidad del cuerpo',
  'water-density': 'Densidad del agua',
  layers: 'Densidad de las capas',
  gravity: 'Gravedad',
  depth: 'Profundidad',
};

/** @type {Part} */
export const LAB_CONTROLS = {
  playback: 'Reproducción',
  timeline: 'Línea de tiempo',
  plot: 'Gráfica y CSV',
  density: 'Densidad',
  material: 'Material',
  mass: 'Masa',
  size: 'Tamaño',
  print: 'Impresión 3D',
  open: 'Casco abierto',
  flood: 'Achique',
  scale: 'Dinamómetro',
  stability: 'Curva GZ',
  fluid: 'Fluido',
  'water-density': 'Densidad del agua',
  viscosity: 'Viscosidad',
  gravity: 'Gravedad',
  depth: 'Profundidad',
  tank: 'Tanque',
  bench: 'Mesa de laboratorio',
  blocks: 'Juegos de bloques',
  instruments: 'Instrumentos',
  height: 'Altura de ola',
  period: 'Periodo de ola',
  wavelength: 'Longitud de onda',
  steepness: 'Peralte',
  direction: 'Dirección',
  wind: 'Viento',
  current: 'Corriente',
  breeze: 'Brisa',
  helm: 'Timón y motor',
  sail: 'Vela',
  probe: 'Sonda de oleaje',
  opacity: 'Opacidad del agua',
  tier: 'Nivel de detalle',
};

/** @type {Part} */
export const TRIALS = {
  about: (name) => `Elige un ensayo para ${name}.`,
  noBody: 'Añade un cuerpo para ensayarlo.',
  missing: 'No se pudieron cargar los ensayos. Comprueba la conexión e inténtalo de nuevo.',
  stop: 'Detener el ensayo',
  stopped: 'Se detuvo antes de completar todas las pruebas.',
  mode: 'Movimiento',
  heading: 'Olas por',
  plotted: 'Curva',
  runs: 'Pruebas',
  choosePoint: 'Elige un punto para ver esa prueba en el mar.',
  play: 'Ver',
  playPoint: (run) => `Ver: ${run}`,
  standIn: (name) => `${name} en ensayo`,
  playing: 'Una copia hace la prueba. Tu escena espera.',
  end: 'Terminar',
  compare: 'Para comparar, elige otro cuerpo o cambia este, y repite el ensayo.',
  forget: (name) => `Quitar el resultado de ${name}`,
  criterion: 'Criterio',
  criteriaColumns: ['Criterio', 'Valor', 'Límite', 'Unidad', 'Resultado'],
  passes: 'Cumple',
  fails: 'No cumple',
  passed: (count, all) => `Cumple ${count} de ${all}.`,
  outOfRange:
    'El criterio meteorológico del Código no está pensado para un casco de estas proporciones.',
  remarks: 'Observaciones',
  report: 'Guardar informe',
  aboutReport:
    'Una página con todos los ensayos aplicables, el plano de formas y la hidrostática, en inglés y en unidades métricas.',
};

/** @type {Part} */
export const TRIAL_NAMES = {
  criteria: 'Criterios',
  resistance: 'Resistencia',
  decay: 'Extinción',
  response: 'Respuesta',
  turning: 'Evolución',
  zigzag: 'Zigzag',
  polar: 'Polar',
};

/** @type {Part} */
export const TRIAL_METHODS = {
  criteria:
    'El Código de estabilidad sin avería de 2008 de la OMI, pensado para buques de 24 m o más.',
  resistance: 'Se remolca en agua tranquila, libre de hundirse y de cambiar de asiento.',
  decay: 'Se aparta del reposo en agua tranquila y se suelta.',
  response: 'Cuánto se mueve en olas regulares, por unidad de amplitud.',
  turning: 'Desde un rumbo recto, se mete el timón y se mantiene.',
  zigzag: 'El timón se invierte cada vez que el rumbo alcanza su ángulo.',
  polar: 'Su velocidad en cada rumbo, con tres vientos que soplan desde arriba.',
};

/** @type {Part} */
export const TRIAL_READINGS = {
  speed: 'Velocidad',
  froude: 'Número de Froude',
  resistance: 'Resistencia',
  power: 'Potencia efectiva',
  sinkage: 'Hundimiento',
  trim: 'Asiento, proa arriba',
  period: 'Periodo',
  wavelength: 'Longitud de onda',
  heave: 'Arfada',
  roll: 'Balance',
  pitch: 'Cabeceo',
  surge: 'Avance',
  sway: 'Deriva',
  yaw: 'Guiñada',
  addedResistance: 'Resistencia añadida',
  dampingRatio: 'Razón de amortiguamiento',
  time: 'Tiempo',
  helm: 'Timón',
  advance: 'Avance',
  transfer: 'Traslado',
  tacticalDiameter: 'Diámetro táctico',
  heading: 'Rumbo',
  overshoots: 'Rebasamientos',
  wind: 'Viento',
  angle: 'Ángulo del viento',
  heel: 'Escora',
  leeway: 'Abatimiento',
  across: 'Velocidad de través',
  upwind: 'Velocidad a barlovento',
  aside: 'A estribor',
  ahead: 'Avante',
  risen: 'Arfada',
  rolled: 'Balance',
  pitched: 'Cabeceo',
};

/** @type {Part} */
export const WAVE_HEADINGS = {
  head: 'La proa',
  bow: 'La amura',
  beam: 'El través',
  quarter: 'La aleta',
  following: 'La popa',
};

/** @type {Part} */
export const CRITERIA = {
  'area-0-30': 'Área bajo GZ hasta 30°',
  'area-0-40': 'Área bajo GZ hasta 40°',
  'area-30-40': 'Área de 30° a 40°',
  'gz-30': 'GZ a 30° o más',
  'angle-of-max-gz': 'Escora del GZ máximo',
  gm: 'GM inicial',
  'steady-heel': 'Escora con viento constante',
  weather: 'Reserva ante una racha, con balance',
};

/** @type {Part} */
export const TROUBLES = {
  capsizes: 'Zozobra.',
  swamps: 'Se inunda.',
  porpoises: 'Delfinea: la proa sube y baja sin parar.',
  'loses-course': 'No puede mantener el rumbo.',
  unsettled: 'No se estabilizó, así que las cifras son aproximadas.',
};

/** @type {Part} */
export const TRIAL_REFUSALS = {
  'trial-sinks':
    'Este cuerpo se hunde, así que no tiene flotación en la que ensayarlo. Aligéralo en Crear.',
  'trial-aground': 'Este cuerpo está varado. Dale más profundidad en Olas.',
  'trial-rig': 'Este cuerpo no tiene timón con el que navegar.',
};

// Simplified Chinese. It is model-translated from ../en.js, which says what each part is for.

/** @typedef {import('../en.js').Part} Part */

/** @type {Part} */
export const LABELS = {
  frames: '帧数',
  loop: '循环时长',
  patch: '区块边长',
  density: '密度',
  draft: '吃水',
  infill: '填充率',
  gravity: '重力加速度',
  waterDensity: '水的密度',
  viscosity: '黏度',
  depth: '水深',
  deep: '深水',
  tankLength: '水槽长度',
  tankWidth: '水槽宽度',
  wavelength: '波长',
  amplitude: '振幅',
  steepness: '波陡',
  direction: '方向',
  fan: '扇角',
  size: '尺寸',
  mass: '质量',
  hullTriangles: '船体三角形数',
  length: '长度',
  speed: '速度',
  choppiness: '波峰尖锐度',
  foamBias: '泡沫阈值',
  foamGain: '泡沫量',
  height: '波高',
  period: '周期',
  wind: '风速',
  fetch: '风区长度',
  peakedness: '谱峰因子',
  spread: '方向分布',
  seed: '随机种子',
  waterOpacity: '水的不透明度',
  sunBearing: '太阳方位',
  sunHeight: '太阳高度',
};

/** @type {Part} */
export const MATERIAL_NAMES = {
  polystyrene: '聚苯乙烯',
  balsa: '轻木',
  cork: '软木',
  pine: '松木',
  oak: '橡木',
  ice: '冰',
  polyethylene: '聚乙烯',
  pla: 'PLA',
  brick: '砖',
  concrete: '混凝土',
  aluminium: '铝',
  steel: '钢',
  lead: '铅',
};

/** @type {Part} */
export const FLUID_NAMES = {
  petrol: '汽油',
  ethanol: '乙醇',
  'olive oil': '橄榄油',
  'fresh water': '淡水',
  seawater: '海水',
  'Dead Sea water': '死海海水',
  glycerine: '甘油',
  honey: '蜂蜜',
  mercury: '水银',
};

/** @type {Part} */
export const SAMPLE_NAMES = {
  boat: '小艇',
  duck: '鸭子',
  buoy: '浮标',
  barrel: '木桶',
  ring: '救生圈',
  bowl: '碗',
  dinghy: '划艇',
  sloop: '单桅帆船',
  barge: '驳船',
  wigley: 'Wigley',
  iceberg: '冰山',
};

/** @type {Part} */
export const PRESET_NAMES = {
  calm: '平静',
  gentle: '平缓',
  choppy: '短浪',
  classic: '经典',
  pond: '池塘',
  smooth: '小浪',
  slight: '轻浪',
  moderate: '中浪',
  rough: '大浪',
  'very-rough': '巨浪',
  high: '狂浪',
  'very-high': '狂涛',
  hurricane: '飓风',
};

/** @type {Part} */
export const TIER_NAMES = {
  full: '完整',
  pontoon: '浮筒',
  anchored: '随波',
  auto: '自动',
};

/** @type {Part} */
export const ERRORS = {
  'no-encoder': '此浏览器无法生成视频。需要支持 WebCodecs，且页面须通过 https 提供。',
  'no-picture': '浏览器无法生成图片。',
  'no-webgl':
    'Plimsoll 需要 WebGL2，但此浏览器不支持或已将其关闭。请开启硬件加速，或换用其他浏览器。',
  'large-atlases': ({ width, height }) => `显卡无法创建 ${width} × ${height} 的图集。请减少帧数。`,
  'not-baked': '海面未经预计算，因此没有图集。',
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
  role: '交互式插图',
  alt: '模拟的海面',
  breaking: '海浪正在破碎',
  warning: (name, text) => (name ? `${name}：${text}` : text),
  keys: '方向键转动视角，加号和减号缩放。空格键暂停，句点键前进一步。F 键全屏。Shift 加方向键推动所选物体，回车键将其抛起，N 键选择下一个。B 键选择一个压载物并用方向键移动，Esc 键将其放开。',
  reading: '正在读取模型',
  block: '方块',
};

export const WARNINGS = {
  'failed-solve': '无法求解它周围的水流，因此其运动只是粗略的。',
  'too-many-contacts': '同时接触的物体太多，它可能穿过其他物体。',
  'high-speed': '就其长度而言，它的速度超出了模型经过验证的范围。',
  'shallow-water': '在这样浅的水中它的速度偏快，实际的阻力和下沉量会有所不同。',
  'thin-sheet': '它太薄，体积无法准确计算，可能会凭空获得能量。',
};

/** @type {Part} */
export const FORCE_NAMES = {
  gravity: '重力',
  pressure: '浮力',
  drag: '阻力',
  radiation: '辐射力',
  contact: '接触力',
  constraint: '手',
  foils: '翼',
  sails: '帆',
  applied: '推力',
  lines: '缆绳',
  air: '风力',
  joints: '连接件',
};

/** @type {Part} */
export const MARKS = {
  probe: '测波仪',
  buoyancy: 'B',
  gravity: 'G',
  metacenter: 'M',
  submersion: ['未浸水', '1 个顶点浸水', '2 个顶点浸水', '全部浸水'],
  tiers: ['完整', '浮筒', '随波'],
};

/** @type {Part} */
export const CONTROLS = {
  playback: '播放控制',
  play: '播放',
  pause: '暂停',
  slow: '慢动作',
  step: '前进一步',
  timeline: '时间轴',
  stepBack: '后退一步',
  stepForward: '前进一步',
  playing: '播放中',
  reset: '重置',
  fullScreen: '全屏',
  zoomIn: '放大',
  zoomOut: '缩小',
  material: '材料',
  fluid: '液体',
  custom: '自定义',
  substance: (name, density) => `${name}，${density}`,
  owned: (owner, label) => `${owner.trim()}：${label}`,
  box: (name, unit) => `${name}，${unit || '数值'}`,
  doubtful: (small, large) => `这可能是 ${small}，也可能是 ${large}。请改用小数点，或去掉逗号。`,
  doubtfulPoint: (small, large) => `这可能是 ${small}，也可能是 ${large}。请改用逗号，或去掉句点。`,
  outOfRange: (label, least, most, value) =>
    `${label}须在 ${least} 到 ${most} 之间，但输入的是 ${value}。`,
  notNumber: (label) => `${label}需要填写数字。`,
};

/** @type {Part} */
export const CLIPBOARD = {
  output: '待复制的内容',
  copied: '已复制。',
  selected: '浏览器不允许复制，已为你选中文本。',
};

/** @type {Part} */
export const PERCENT = {
  nearlyNone: '不到 1%',
  nearlyAll: '超过 99%',
};

/** @type {Part} */
export const ATTITUDES = {
  upright: '正立',
  anyWay: '以任意姿态',
  inverted: '倒扣',
  onEnd: '竖立',
  onSide: '侧躺',
  list: (degrees) => `以横倾 ${degrees}°`,
  trim: (degrees) => `以纵倾 ${degrees}°`,
  byBow: (degrees) => `以艏倾 ${degrees}°`,
  byStern: (degrees) => `以艉倾 ${degrees}°`,
  invertedList: (degrees) => `倒扣并倾斜 ${degrees}°`,
};

/** @type {Part} */
export const EQUILIBRIA = {
  hangs: '密度与水相同，悬浮在水中',
  hangsOnly: '悬浮在水中',
  betweenLayers: '沉过最上层，浮在下面的一层上',
  rises: '比空气轻，向上升起',
  swampsAndSinks: '进水并下沉',
  capsizes: '倾覆，可能进水下沉',
  capsized: (equilibrium) => `倾覆，随后${equilibrium}`,
  capsizesAndSinks: '倾覆、进水并下沉',
  capsizesAndSwamps: '倾覆并进水，但不会下沉',
  sinks: '下沉',
  aground: (draft) => `已搁浅，需要 ${draft} 的水深`,
  swamped: (attitude) => `${attitude}漂浮，但已灌满水：边缘在水面以下`,
  onAir: (attitude) => `靠内部的空气${attitude}漂浮`,
  onAirWithFreeboard: (attitude, freeboard) => `靠内部的空气${attitude}漂浮，干舷 ${freeboard}`,
  onTrappedAir: (attitude) => `${attitude}漂浮，下方封有空气`,
  withFreeboard: (attitude, freeboard) => `${attitude}漂浮，干舷 ${freeboard}`,
  withAir: (attitude) => `${attitude}漂浮，内部有空气`,
  floats: (attitude, percent) => `${attitude}漂浮，${percent} 在水下`,
  floatsOnly: (attitude) => `${attitude}漂浮`,
  flooded: (volume) => `已进水 ${volume}`,
};

/** @type {Part} */
export const WHEREABOUTS = {
  down: (depth) => `位于水下 ${depth}。`,
  rising: (depth) => `位于水下 ${depth}，正在上浮。`,
  bottom: (depth) => `沉在水底，深 ${depth}。`,
  bottomOnly: '沉在水底。',
};

/** @type {Part} */
export const DESCRIPTION = {
  unnamed: '一个物体',
  numbered: (place) => `物体 ${place}`,
  calm: '水面平静。',
  body: (name, density, equilibrium) => `${name}，密度 ${density}，${equilibrium}。`,
  mystery: (name, equilibrium) => `${name}${equilibrium}。`,
  waves: (height) => `浪高约 ${height}。`,
  more: (count) => `另有 ${count} 个物体。`,
};

/** @type {Part} */
export const SPOKEN_UNITS = {
  m: '米',
  ft: '英尺',
  'kg/m³': '千克每立方米',
  'lb/ft³': '磅每立方英尺',
};

/** @type {Part} */
export const READOUT = {
  mass: '质量',
  volume: '体积',
  inertia: '转动惯量',
  position: '质心',
  buoyancy: '浮力',
  force: '合力',
  torque: '合力矩',
  level: '水位',
  spilled: '溢出',
  submerged: (volume, percent) => `${volume}，${percent} 在水下`,
};

/** @type {Part} */
export const BODY_CONTROLS = {
  print: '3D 打印件，含外壁和填充',
  wall: '壁厚',
  infill: '填充率',
  hang: '挂在测力计上',
  lowered: '下放距离',
  open: '敞开：水可从孔洞进入',
  bail: '排水',
  massFollows: '密度保持不变，因此质量已改变。',
  keepMass: (mass) => `恢复为 ${mass}`,
  reading: (reading) => `测力计示数为 ${reading}。`,
  aboard: (volume) => `舱内有 ${volume} 的水`,
  noHollow: '它没有空腔，无法容纳所给的水。',
  notOpen: '它未设为敞开，无法容纳所给的水。',
  dismiss: '确定',
  tier: '精度等级',
  staysFull: '在被系住、驱动、抓住、与他物接触或舱内有水时，按“完整”等级运行。',
};

/** @type {Part} */
export const HELM = {
  name: '驾驶',
  throttle: '油门',
  tiller: '舵',
  keys: '↑ ↓ 或 W S：油门。← → 或 A D：转向。',
  power: (percent) => (percent === 0 ? '空挡' : percent > 0 ? `${percent}%` : `倒车 ${-percent}%`),
  rudder: (degrees) =>
    degrees === 0 ? '正舵' : `${degrees > 0 ? '右' : '左'} ${Math.abs(degrees)}°`,
  speed: (knots, speed) => `${knots} 节，${speed}`,
  heading: (degrees) => `航向 ${degrees}°`,
};

/** @type {Part} */
export const SAIL = {
  name: '帆航',
  sheet: '缭绳',
  itself: '自动调帆',
  wind: '真风',
  apparent: '视风',
  from: '风的来向',
  rudderless: '没有舵',
  keys: '← →：转向。↑ ↓：收帆、松帆。T：自动调帆。Q E：改变风向。',
  bare: '没有帆',
  calm: '无风',
  pinching: '过于顶风',
  luffing: '飘帆',
  stalled: '失速',
  running: '顺风',
  drawing: '受风良好',
  speed: (knots) => `${knots} 节`,
  blowing: (speed, degrees) => `${speed}，${degrees}°`,
};

/** @type {Part} */
export const STREAMS = {
  title: '水流和风',
  current: ['流速', '流向'],
  breeze: ['风速', '吹向'],
  about: '风会推动水面以上的部分，但不会掀起波浪。',
};

/** @type {Part} */
export const TANK_CONTROLS = {
  tank: '使用水槽（带池壁）',
  calmed: '水槽里是静水，移除水槽后波浪会恢复。',
  spills: '水可从槽沿溢出',
  rim: '槽沿高出水面',
  refill: '重新注满',
};

/** @type {Part} */
export const BENCH = {
  title: '实验台',
  hint: '把物块拖进水里，或拖到秤上。',
  putIn: '放入',
  takeOut: '取出',
  weigh: '称重',
  blocks: '物块',
  keys: '回车键把所选物体放入或取出水槽，W 键称重，R 键重新注满水槽。',
  spilled: (volume) => `已溢出 ${volume}。`,
  onTable: (reading) => `桌上的秤读数为 ${reading}。`,
  onFloor: (reading) => `槽底的秤读数为 ${reading}。`,
  shrink: '全部缩小到实验台上',
  open: '试试浮力实验台',
  leave: '返回海面',
  findOut: '称出物块的重量，再看它排出多少水，就能求出密度。',
};

/** @type {Part} */
export const BLOCK_SETS = {
  mass: '质量相同',
  volume: '体积相同',
  unknown: '未知材料',
};

/** @type {Part} */
export const INSTRUMENTS = {
  title: '测量工具',
  ruler: '直尺',
  stopwatch: '秒表',
  gauge: '压强计',
  move: '拖动或用方向键移动。',
  turn: '转动直尺',
  start: '开始',
  stop: '停止',
  zero: '归零',
  pressureAt: (pressure, depth) => `${pressure}，深 ${depth}`,
  rulerAt: (length, height) => `直尺，长 ${length}，零点高度为 ${height}`,
};

/** @type {Part} */
export const FLUID_PANEL = {
  addLayer: '添加液层',
  choose: '选择液体',
  removeLayer: (name) => `移除${name}层`,
  owner: (name) => `${name}：`,
  thickness: '厚度',
  calmed: '液层需要静水，移除液层后波浪会恢复。',
  wall: '一道墙',
  wallAt: '墙的 x 坐标',
  air: '空气',
  buoyancy: '计入空气浮力',
  addBalloon: '添加气球',
  balloon: '气球',
};

/** @type {Part} */
export const BOAT_CONTROLS = {
  drive: '驾驶',
  sail: '扬帆',
  oneWind: '海浪与帆用同一阵风',
  stop: '停止',
  moor: '系泊',
  castOff: '解缆',
  castOffNotice: '已解缆。',
};

/** @type {Part} */
export const LINES = {
  title: '缆绳',
  mooring: '系泊缆',
  to: (name) => `连接${name}的缆绳`,
  remove: (name) => `移除${name}`,
  length: '放出长度',
  tension: (force) => `张力 ${force}`,
  tow: '拖带',
  takeInTow: '开始拖带',
  towing: (tug, towed, moored) =>
    `${tug}正拖带${towed}${moored ? '，其系泊缆已解开' : ''}。按“驾驶”即可拖动。`,
  windIn: '收缆',
  hold: '保持',
  payOut: '放缆',
  strength: '破断力',
  never: '永不',
  parted: '已断裂。',
  hasParted: '一根缆绳已断裂。',
  mend: '修复',
};

/** @type {Part} */
export const JOINTS = {
  title: '连接与接触',
  fixed: '固定不动',
  fixedHint: '要移动它，请先暂停再拖动。',
  friction: '摩擦系数',
  restitution: '弹性',
  another: '新连接件',
  kind: '类型',
  partner: '连接到',
  world: '固定点',
  place: '位置',
  axis: '轴向',
  join: '连接',
  to: (kind, name) => `连接${name}的${kind}`,
  toWorld: (kind) => `连接固定点的${kind}`,
  travel: (amount) => `行程 ${amount}`,
  load: (force) => `载荷 ${force}`,
  power: (watts) => `功率 ${watts}`,
  damping: '阻尼',
  driven: '驱动',
  speed: '驱动速度',
  grounded: '它已被固定或连接在原处。请在“建造”中解除。',
};

/** @type {Part} */
export const JOINT_NAMES = {
  hinge: '铰链',
  slider: '滑轨',
  ball: '球铰',
  weld: '焊接',
  auto: '自动',
  middle: '中心',
  bow: '船首',
  stern: '船尾',
  top: '顶部',
  bottom: '底部',
  port: '左舷',
  starboard: '右舷',
  along: '纵向',
  upright: '垂向',
  across: '横向',
};

/** @type {Part} */
export const PLOT = {
  column: (quantity, series) => `${quantity}，${series}`,
  save: '保存 CSV',
  alt: (title, y, x) => `${title}：${y}随${x}的变化`,
};

/** @type {Part} */
export const PROBE = {
  name: '测波仪',
  record: '波面记录',
  time: '时间',
  fromNow: '相对当前的时间',
  height: '高度',
  spectrum: '波浪谱',
  frequency: '频率',
  density: '谱密度',
  waiting: '正在等待波浪。',
  run: (waves) => `快进 ${waves} 个波`,
  measures: (height, period, waves) => `Hs ${height}，Tz ${period} s，共 ${waves} 个波`,
  peak: (period) => `谱峰周期 ${period} s`,
  now: (height) => `当前 ${height}`,
  around: 'Hs 取自探头周围的海面。',
  wakes: '只有记录曲线包含物体激起的波浪。',
  onlyWakes: '这些是物体激起的波浪。',
  place: (axis) => `测波仪 ${axis}`,
};

/** @type {Part} */
export const STABILITY = {
  unnamed: '物体',
  plus: '向右舷',
  minus: '向左舷',
  heel: '横倾角',
  arm: '复原力臂 GZ',
  curve: 'GZ 曲线',
  noCurve: '它会下沉，因此没有 GZ 曲线。',
  verdict: (equilibrium) => equilibrium,
  flooded: (equilibrium) => `计入舱内的水后，${equilibrium}`,
  wettedOnly:
    '此模型没有干舷，看起来只是船体的水下部分。正浮时的数据有效，但要横倾或在波浪中航行，还需要水上部分。',
  flooding: '进水',
  floods: (heel) => `${heel}° 时进水`,
  floodsAndSinks: (heel) => `${heel}° 时进水并沉没`,
  now: (heel, arm) => `当前 ${heel}°，GZ ${arm}`,
};

/** @type {Part} */
export const HYDROSTATIC_TABLE = {
  title: '静水力表',
  save: '将表格存为 CSV',
  body: '物体',
  draft: '吃水',
  mass: '排水量',
  displacedVolume: '排水体积',
  waterplaneArea: '水线面面积',
  wettedArea: '湿表面积',
  waterlineLength: '水线长',
  waterlineBeam: '水线宽',
  lcb: 'LCB',
  lcf: 'LCF',
  kb: 'KB',
  kg: 'KG',
  gm: 'GM',
  gmLongitudinal: '纵稳性高 GM',
  freeSurface: '自由液面',
  freeboard: '干舷',
};

/** @type {Part} */
export const PAGE = {
  alt: '海面，以及你放入其中的物体',
  hint: '拖动海面可环顾四周，拖动物体可将其抛出。',
  drop: '放入海中',
  controls: '控制面板',
  choose: '放入你的模型…',
  formats: '也可拖入 OBJ、STL、GLB、3MF、PLY、ZIP 或文件夹。文件不会离开浏览器。',
  lessons: '浮力与波浪课程（英文）',
  game: '用 three.js 制作的小艇游戏（英文）',
  sections: '物体、海面、试验、视图、分享',
  language: '语言',
  translated: '英语以外的语言均由语言模型翻译。',
  openHere: '在 Plimsoll 中打开',
};

/** @type {Part} */
export const UNIT_NAMES = {
  m: '米',
  cm: '厘米',
  mm: '毫米',
  in: '英寸',
  ft: '英尺',
};

/** @type {Part} */
export const LAUNCH = {
  asGiven: (length) => `长 ${length}`,
  resized: (from, to) => `已从 ${from} 个单位缩放到长 ${to}`,
  calmed: (size, height) => `海面已改为平静：${size} 的物体在 ${height} 的浪中难以看清。`,
  reading: (name) => `正在读取 ${name}`,
  failed: (name, cause) => `无法放入 ${name}。${cause}`,
  block: '方块',
  arrived: (name, size, up, forward) =>
    `${name} 已下水：${size}，${up} 轴朝上，船首朝向 ${forward}。`,
  askew: (axis, degrees) => `${axis}（偏 ${degrees}°）`,
  changeable: '可在“建造”中修改。',
  partly: (whole) => `这是它的实体部分。算上不产生浮力的薄片，共 ${whole} 个单位。`,
  repaired: '模型经过修复，体积为估计值。',
  which: (name, count) => `${name} 含有 ${count} 个模型。要放入哪一个？`,
  floatIt: '放入',
  manyFiles: (limit) => `文件夹中的文件超过 ${limit} 个的上限。请只拖入模型所在的文件夹。`,
  largeFolder: (limit) => `文件夹中的模型和贴图超过 ${limit} MB 的上限。请只拖入该模型的文件。`,
  askUnits: '它的单位是什么？',
  answer: (units, length) => `${units}：长 ${length}`,
  boat: '小艇',
  buoy: '浮标',
  samples: '示例',
  add: (name) => `添加${name}`,
};

/** @type {Part} */
export const COMMON = {
  undo: '撤销',
  remove: '移除',
  ok: '确定',
  keep: '保持不变',
  cancel: '取消',
  progress: '进度',
  fewer: '收起选项',
  more: '更多选项',
};

/** @type {Part} */
export const TABS = {
  label: '操作',
  build: '建造',
  waves: '造波',
  measure: '测量',
  trials: '试验',
  look: '查看',
  share: '分享',
};

/** @type {Part} */
export const BODY_PANEL = {
  title: '物体',
  name: '名称',
  unnamed: '物体',
  bodies: '物体列表',
  file: '文件',
  units: '文件单位',
  fitted: '已缩放至合适大小',
  up: '竖直轴',
  isUp: (axis) => `${axis} 轴朝上`,
  findBow: '自动寻找船首',
  forward: '船首轴',
  bow: (axis) => `船首朝向 ${axis}`,
  empty: '水中没有物体。请选择模型或示例。',
  removed: (name) => `已移除${name || '该物体'}。`,
  facts: (mass, drawn, hull) => `总质量 ${mass}。共 ${drawn} 个三角形，船体用 ${hull} 个。`,
  more: (count) => `另有 ${count} 个，可在海中点选`,
};

/** @type {Part} */
export const LOADING = {
  boat: (mass) => `已按 ${mass} 的船配载。`,
  solid: (mass, density) => `已视为密度 ${density} 的实心体。`,
  print: (mass) => `已视为 ${mass} 的 3D 打印件。`,
  asSolid: '视为实心体',
  asBoat: '视为船',
  drag: '拖动水线',
};

/** @type {Part} */
export const HISTORY = {
  undo: (name) => (name ? `撤销：${name}` : '撤销'),
  redo: (name) => (name ? `重做：${name}` : '重做'),
  undid: (name) => `已撤销：${name}`,
  redid: (name) => `已重做：${name}`,
  steering: '操舵',
  veering: '改变风向',
  moving: (name) => `移动 ${name}`,
  adding: (name) => `添加 ${name}`,
};

/** @type {Part} */
export const BALLAST = {
  title: '压载',
  add: '添加压载物',
  mass: '质量',
  hint: '在画面中拖动压载物，或在画面中按 B 键后使用方向键。',
  weight: (number) => `压载物 ${number}`,
  remove: (number) => `移除压载物 ${number}`,
  axes: ['纵向', '垂向', '横向'],
};

/** @type {Part} */
export const VERDICT = {
  title: '它能浮起来吗？',
  poses: '平衡姿态',
  searching: '正在尝试其他装载方式…',
  tooHeavy: '它太重，无法漂浮。',
  leans: '它无法正立漂浮。',
  tender: '它在静水中能正立漂浮，但在当前海况下余量不足。',
  tooRough: '试过的装载方式在当前海况下都不安全。',
  hopeless: '试过的装载方式都无法将它扶正。请检查网格的朝上方向，或选择一个静止姿态。',
  lighten: '减轻重量',
  lightenAndBallast: '减轻重量并添加此压载',
  calm: '让海面平静',
  wavesBack: '恢复波浪',
  trim: '纵倾（艏部抬高）',
  andCalm: (change) => `${change}，并让海面平静`,
  addBallast: '添加此压载',
  stability: '稳性',
  draft: '正浮吃水',
  freeboard: '干舷',
  displacement: '排水体积',
  waterplane: '水线面面积',
  kb: 'KB，浮心距基线高',
  kg: 'KG，重心距基线高',
  gm: 'GM，初稳性高',
  gmLongitudinal: 'GM，纵稳性高',
  freeSurface: '自由液面造成的 GM 损失',
  subject: (name) => `${name || '此物体'}在静水中：`,
  preposition: '以',
  pose: (attitude, draft) => `${attitude}，吃水 ${draft}`,
  fore: (distance) => `偏前 ${distance}`,
  aft: (distance) => `偏后 ${distance}`,
  port: (distance) => `偏左 ${distance}`,
  starboard: (distance) => `偏右 ${distance}`,
  ballast: (mass, height, offsets) =>
    `在最低点上方 ${height}、${offsets.length > 0 ? `距中心${offsets.join('、')} 处` : '正中位置'}加 ${mass} 的压载`,
  ballasted: (ballast) => `${ballast}即可扶正。`,
  lighter: (mass, ballast) =>
    ballast ? `将它减轻到 ${mass}，再${ballast}即可扶正。` : `将它减轻到 ${mass} 即可扶正。`,
};

/** @type {Part} */
export const SEA_PANEL = {
  title: '海面',
  water: '水和水底',
  wakes: '物体产生波浪',
  states: '海况',
  simple: '简单',
  eachWave: '逐个编辑波',
  state: '海况',
  stateNow: (name, height) => `${name}，浪高 ${height}`,
  limited: (height) => `此处波高只能达到 ${height}，因为水太浅或波浪太陡。`,
  addWave: '添加波',
  wave: (number) => `波 ${number}`,
  removeWave: (number) => `移除波 ${number}`,
  beach: '海滩',
  slope: '坡度',
  shore: '岸线 x 坐标',
  enabled: (owner) => `启用${owner.trim()}`,
};

/** @type {Part} */
export const MODEL_NAMES = {
  calm: '平静',
  gerstner: 'Gerstner 波',
  layered: '分层',
  spectrum: '波浪谱',
  fft: 'FFT 波浪谱',
};

/** @type {Part} */
export const MODEL_PANEL = {
  title: '波浪模型',
  model: '模型',
  byHeight: '波高和周期',
  byWind: '风速和风区',
  setBy: '设定方式',
  swellFrom: '涌浪来源',
  swell: '远处传来的涌浪',
  stokesDrift: '波浪带动水体前进（斯托克斯漂移）',
  wavesOwner: '波浪 ',
  swellOwner: '涌浪 ',
  groups: ['涌浪', '第 1 层', '第 2 层', '第 3 层', '第 4 层'],
};

/** @type {Part} */
export const STORM = {
  title: '风暴',
  start: '开始风暴',
  end: '结束风暴',
  sets: '风暴期间，波高和周期由其风速决定。',
  peak: '最大风速',
  duration: '持续时间',
  time: '时间',
  wind: '风速',
  now: (speed) => `风速 ${speed}`,
  passed: (speed) => `风暴已过。风速 ${speed}`,
};

/** @type {Part} */
export const BAKE_PANEL = {
  title: '预计算为循环',
  bake: '预计算海面',
  save: '保存图集',
  waiting: '两者都不存在时会重新开始预计算。',
  noLoop: '海滩和风暴不会循环重复，因此无法预计算。',
  failed: (cause) => `无法保存图集。${cause}`,
};

/** @type {Part} */
export const ATLASES = {
  fewFrames: (period, frames, least) =>
    `最快的波（${period} s）只有 ${frames} 帧，需要 ${least} 帧。请增加帧数或缩短循环。`,
  fewTexels: (wavelength, texels, least) =>
    `最短的波（${wavelength} m）只有 ${texels} 个纹素，需要 ${least} 个。请缩小区块。`,
};

/** @type {Part} */
export const FLEET = {
  title: '船队',
  boats: '船只数',
  paused: '播放后可查看耗时。',
  follow: '焦点跟随相机',
  color: '按精度等级着色',
  counts: (full, pontoon, anchored) => `完整 ${full} 艘，浮筒 ${pontoon} 艘，随波 ${anchored} 艘。`,
  times: (tick, frame) => `每步 ${tick} ms，绘制一帧 ${frame} ms。`,
  shallow: (count, wanted) => `水太浅，${wanted} 艘中有 ${count} 艘无法下水。`,
  failed: (cause) => `船队无法下水。${cause}`,
};

/** @type {Part} */
export const OVERLAY_NAMES = {
  submersion: '浸水三角形',
  waterline: '水线',
  names: '名称',
  centers: 'G、B、M 点',
  forces: '受力',
  readout: '读数',
  draft: '吃水标志',
  ruler: '标尺',
  ballast: '压载物',
  scale: '测力计示数',
  balances: '桌上和槽底的秤',
  verdict: '结论',
  hollows: '内部空气和水',
  hull: '物理船体',
  patches: '修复补片',
  tiers: '精度等级',
};

/** @type {Part} */
export const VIEW_PANEL = {
  show: '显示',
  title: '视图',
  staging: '场景形式',
  ocean: '海洋',
  tank: '水槽',
  side: '侧视',
  follow: '跟随',
  under: '水下',
  quality: '画质',
  qualities: ['自动', '低', '中', '高'],
  probe: '测波仪',
  placeProbe: '在水中放置测波仪',
};

/** @type {Part} */
export const SHARE = {
  title: '分享',
  earlier: '之前的场景',
  delete: '删除',
  deleteNamed: (name) => `删除：${name}`,
  deleteAsk: (name) => `永久删除“${name}”？`,
  open: '打开场景文件…',
  startOver: '重新开始',
  link: ['复制链接', '无法复制链接。'],
  scene: ['保存场景文件', '无法保存场景文件。'],
  embed: ['复制嵌入代码', '无法复制嵌入代码。'],
  offline: ['保存离线页面', '无法保存离线页面。'],
  iframe: ['复制 iframe 代码', '无法复制 iframe 代码。'],
  clip: ['保存视频', '无法保存视频。'],
  clipLength: '视频时长',
  recording: '正在录制视频',
  theme: 'iframe 用于',
  themes: ['浅色页面', '深色页面', '跟随读者的主题'],
  png: ['保存 PNG', '无法保存 PNG。'],
  local: '网站不在公共服务器上，因此只能在这台电脑上使用。',
  forLab: '它会打开学生所看到的实验页面。',
  long: (count) => `链接有 ${count} 个字符，有些程序会将其截断。`,
  note: ['你的内容保存在此浏览器中。如何在文章中使用插图，请看', '示例文章', '（英文）。'],
  bodies: '海中的物体',
  sea: '海面',
  more: '其他物体',
  largeSnippet:
    '模型太大，无法放入代码片段。请保存场景文件，放在页面旁边，并在 scene 属性中填写其 URL。',
  caption: (names) => `海中的${new Intl.ListFormat('zh').format(names)}`,
};

/** @type {Part} */
export const LINK = {
  damaged: '链接被截断或已损坏。请完整复制，或索取场景文件。',
  empty: '链接中没有场景。',
  newer: (format, known) =>
    `链接的格式为 ${format}，来自更新版本的 Plimsoll。此版本只能打开格式 ${known}。请更新 Plimsoll。`,
  tooLong: (limit) => `链接超过 ${limit} 个字符的上限。`,
  largeMesh: (name) =>
    `${name ? `模型 ${name} ` : '此场景中的模型'}太大，无法放入链接。请改存为场景文件或离线页面。`,
  largeScene: '此场景太大，无法放入链接。请改存为场景文件或离线页面。',
  meshUrl: (index) => `物体 ${index + 1} 的模型是一个 URL，而分享的场景必须自带模型。`,
  slow: (seconds) => `读取场景中的模型超过 ${seconds} 秒，超出了链接的上限。`,
  tooMany: (limit, things) =>
    `场景中的${things}超过 ${limit} 个，超出了链接的上限。场景文件可以容纳更多。`,
  lines: '缆绳',
  joints: '连接件',
  bodies: '物体',
  hullTriangles: '船体三角形',
  drawnTriangles: '绘制的三角形',
};

/** @type {Part} */
export const SESSION = {
  notKept: (cause) =>
    `此浏览器无法保存你的内容，刷新后将会丢失。请在“分享”中保存场景文件。${cause}`,
  full: '此浏览器的存储空间已满，最新的内容未能保存。请在“分享”中删除一个之前的场景，或保存场景文件。',
  deleteFailed: '无法删除该场景。',
  goBack: '返回该场景',
  fromLink: '此场景来自链接。',
  startedOver: '已重新开始。',
  opened: (name) => `已打开 ${name}。`,
  kept: '之前的场景保留在“分享”中。',
  earlierFailed: '无法打开该场景。',
  lastFailed: '无法打开上次的场景。',
  linkFailed: '无法打开链接。',
  openingFailed: '无法打开初始场景。',
  fileFailed: (name) => `无法打开 ${name}。`,
  noScene: '文件中没有场景。',
  noStorage: '浏览器的存储没有响应。',
};

/** @type {Part} */
export const TIME_PLOT = {
  plot: '图表',
  record: '绘制读数随时间的变化',
  time: '时间',
  clear: '清除',
  now: (value) => `当前 ${value}`,
  mass: '质量',
  volume: '体积',
  submerged: '浸没比例',
  inertia: '转动惯量',
  position: '质心',
  heave: '垂荡',
  buoyancy: '浮力',
  force: '合力',
  torque: '合力矩',
  velocity: '速度',
  heel: '横倾角',
  scale: '测力计示数',
  flooded: '舱内水量',
  speed: '速率',
  tension: '张力',
  thrust: '推进器的力',
  drive: '帆的推进力',
  foils: '翼面的力',
  level: '水位',
  spilled: '溢出',
  travel: '连接件行程',
  power: '连接件功率',
  reaction: '连接件反力',
  acceleration: '加速度',
  contact: '接触力',
};

/** @type {Part} */
export const UNIT_SYSTEMS = {
  label: '单位',
  metric: '公制',
  us: '美制：英尺和磅',
};

/** @type {Part} */
export const LAB = {
  section: '制作实验',
  start: '将此场景制作成实验',
  about: '学生会在单独的页面中看到此场景，包括“显示”中勾选的内容，以及你在这里选择的控件。',
  title: '标题',
  instructions: '说明',
  hide: '对学生隐藏',
  notSecret:
    '隐藏的数值并不保密。任何页面都不会向学生显示它，但它被打包在链接里，会编程的人可以解出来。场景文件和教师链接会显示它。',
  controls: '学生可用的控件',
  absent: '不提供',
  offered: '提供',
  locked: '显示但锁定',
  copy: ['复制实验链接', '无法复制链接。'],
  preview: ['预览实验', '无法预览实验。'],
};

/** @type {Part} */
export const LAB_FORM = {
  names: '显示物体名称（若名称会泄露密度，请勿勾选）',
  staysHidden: '该数值是未知量，因此保持隐藏。',
  worksheet: '要提交的内容',
  about:
    '添加读数、问题或未知量后，学生会得到一份实验单，并可保存为一个文件。未知量是根据每位学生的姓名抽取的隐藏数值。',
  readings: '表格中的读数',
  question: (place) => `问题 ${place}`,
  addQuestion: '添加问题',
  text: '题目',
  answer: '答案',
  inWords: '文字作答',
  myNumber: '由我给定的数',
  rightAnswer: '正确答案',
  of: '对象',
  layer: (place) => `第 ${place} 层`,
  unit: '单位',
  noUnit: '无',
  tolerance: '容差',
  checks: '学生可以检查自己的数值',
  mystery: (place) => `未知量 ${place}`,
  addMystery: '为每位学生添加未知量',
  value: '物理量',
  least: '最小',
  most: '最大',
  lostQuestion: (place) => `问题 ${place}涉及的物体或液层不在场景中。`,
  lostMystery: (place) => `未知量 ${place}涉及的物体或液层不在场景中。`,
  layerOrder: '有些学生会得到比下方液体密度更大的液层。请缩小未知量的范围。',
  teachersLink: ['复制教师链接', '无法复制链接。'],
  forTeacher: '它会打开实验以供编辑和批改，并显示所有数值。请勿发给学生。',
};

/** @type {Part} */
export const LAB_QUANTITIES = {
  density: '物体的密度',
  mass: '物体的质量',
  weight: '物体的重力',
  volume: '物体的体积',
  draft: '物体的吃水',
  displaced: '排开的体积',
  submerged: '水下部分的比例',
  gm: '物体的 GM',
  'water-density': '水的密度',
  layers: '液层的密度',
  gravity: '重力加速度',
  depth: '水深',
};

/** @type {Part} */
export const WORKSHEET = {
  sent: '此实验含有隐藏数值，因此以学生视图打开。教师可通过教师链接、场景文件或制作它的浏览器进行编辑。',
  name: '你的姓名',
  needsName: '请先输入姓名。',
  start: '开始',
  ownMystery: '系统会根据你的姓名给出专属的未知量，所以你的答案会与别人不同。',
  notKept: '此浏览器无法保存你的作业，刷新后会丢失。离开前请保存文件。',
  readings: '读数',
  take: '记录读数',
  number: '序号',
  body: '物体',
  note: '备注',
  noteOn: (place) => `读数 ${place} 的备注`,
  removeRow: (place) => `删除读数 ${place}`,
  questions: '问题',
  answerTo: (place) => `答案 ${place}`,
  unitOf: (place) => `答案 ${place} 的单位`,
  check: '检查',
  checkAnswer: (place) => `检查答案 ${place}`,
  right: (within) => `正确，误差在 ${within} 以内。`,
  wrong: (within) => `误差还不在 ${within} 以内。请检查计算过程和单位。`,
  noNumber: '请先输入一个数。',
  uncheckable: '此题无法在这里检查，老师会批阅。',
  tries: (count) => `检查次数：${count}`,
  unanswered: '未作答',
  handIn: '提交',
  aboutFile: '文件包含你的姓名、读数、答案和当前画面。不会发送任何内容。',
  save: '保存要提交的文件',
  saved: (name) => `已保存 ${name}。请把该文件交给老师，或打开后打印。`,
  clear: '清除我的作业',
  clearAsk: '要从此浏览器中永久删除你的姓名、读数和答案吗？',
};

/** @type {Part} */
export const MARKING = {
  title: '批改',
  open: '批改提交的文件…',
  save: '将成绩保存为 CSV',
  lookUp: '或按姓名查询答案',
  notWork: '这不是实验保存的文件。',
  otherVersion: '作答时的问题或数值与当前实验不同，批改结果可能有误。',
  drawnFor: (name) => `未知量是按姓名“${name}”抽取的。`,
  right: '正确',
  wrong: '错误',
  shouldBe: (value) => `答案：${value}`,
  scored: (count, all) => `${all} 题中答对 ${count} 题`,
  student: '姓名',
  outcome: '结果',
  tries: '检查次数',
  score: '答对题数',
};

/** @type {Part} */
export const LAB_HIDDEN = {
  density: '物体密度',
  'water-density': '水的密度',
  layers: '液层密度',
  gravity: '重力加速度',
  depth: '水深',
};

/** @type {Part} */
export const LAB_CONTROLS = {
  playback: '播放控制',
  timeline: '时间轴',
  plot: '图表和 CSV',
  density: '密度',
  material: '材料',
  mass: '质量',
  size: '尺寸',
  print: '3D 打印',
  open: '敞开船体',
  flood: '排水',
  scale: '测力计',
  stability: 'GZ 曲线',
  fluid: '液体',
  'water-density': '水的密度',
  viscosity: '黏度',
  gravity: '重力加速度',
  depth: '水深',
  tank: '水槽',
  bench: '实验台',
  blocks: '物块组',
  instruments: '测量工具',
  height: '波高',
  period: '波浪周期',
  wavelength: '波长',
  steepness: '波陡',
  direction: '方向',
  wind: '风浪风速',
  current: '水流',
  breeze: '风',
  helm: '驾驶',
  sail: '帆航',
  probe: '测波仪',
  opacity: '水的不透明度',
  tier: '精度等级',
};

/** @type {Part} */
export const TRIALS = {
  about: (name) => `选择一项试验，对${name}进行测试。`,
  noBody: '请先添加一个物体再做试验。',
  missing: '无法加载试验。请检查网络连接后重试。',
  stop: '停止试验',
  stopped: '试验在全部完成之前已停止。',
  mode: '运动',
  heading: '来浪方向',
  plotted: '曲线',
  runs: '各次试验',
  choosePoint: '选择一个点，即可在海中观看该次试验。',
  play: '观看',
  playPoint: (run) => `观看：${run}`,
  standIn: (name) => `${name}（试验中）`,
  playing: '副本正在试验，原场景已暂停。',
  end: '结束观看',
  compare: '如需比较，请选择另一物体或修改此物体，然后再次运行试验。',
  forget: (name) => `移除${name}的结果`,
  criterion: '衡准',
  criteriaColumns: ['衡准', '数值', '限值', '单位', '结果'],
  passes: '合格',
  fails: '不合格',
  passed: (count, all) => `${all} 项中有 ${count} 项合格。`,
  outOfRange: '该规则的气象衡准不适用于这种尺度比的船体。',
  remarks: '备注',
  report: '保存报告',
  aboutReport: '一个页面，包含所有适用的试验、型线图和静水力数据，使用英文和公制单位。',
};

/** @type {Part} */
export const TRIAL_NAMES = {
  criteria: '稳性衡准',
  resistance: '阻力',
  decay: '自由衰减',
  response: '波浪响应',
  turning: '回转',
  zigzag: 'Z 形操纵',
  polar: '速度极曲线',
};

/** @type {Part} */
export const TRIAL_METHODS = {
  criteria: '国际海事组织《2008 年完整稳性规则》，适用于 24 米及以上的船舶。',
  resistance: '在静水中拖曳，可自由升沉和纵倾。',
  decay: '在静水中使其偏离平衡位置后释放。',
  response: '在规则波中每单位波幅的运动幅值。',
  turning: '从直航状态操舵并保持舵角。',
  zigzag: '每当航向角达到舵角时即反向操舵。',
  polar: '三种风速下各航向的船速，风从图的上方吹来。',
};

/** @type {Part} */
export const TRIAL_READINGS = {
  speed: '航速',
  froude: '弗劳德数',
  resistance: '阻力',
  power: '有效功率',
  sinkage: '下沉量',
  trim: '纵倾（艏升为正）',
  period: '周期',
  wavelength: '波长',
  heave: '垂荡',
  roll: '横摇',
  pitch: '纵摇',
  surge: '纵荡',
  sway: '横荡',
  yaw: '艏摇',
  addedResistance: '波浪增阻',
  dampingRatio: '阻尼比',
  time: '时间',
  helm: '舵角',
  advance: '纵距',
  transfer: '横距',
  tacticalDiameter: '战术直径',
  heading: '航向角',
  overshoots: '超越角',
  wind: '风速',
  angle: '风向角',
  heel: '横倾',
  leeway: '风压差角',
  across: '横风方向速度',
  upwind: '迎风方向速度',
  aside: '向右舷',
  ahead: '向前',
  risen: '垂荡',
  rolled: '横摇',
  pitched: '纵摇',
};

/** @type {Part} */
export const WAVE_HEADINGS = {
  head: '迎浪',
  bow: '艏斜浪',
  beam: '横浪',
  quarter: '艉斜浪',
  following: '随浪',
};

/** @type {Part} */
export const CRITERIA = {
  'area-0-30': 'GZ 曲线下至 30° 的面积',
  'area-0-40': 'GZ 曲线下至 40° 的面积',
  'area-30-40': '30° 至 40° 的面积',
  'gz-30': '30° 及以上的 GZ',
  'angle-of-max-gz': '最大 GZ 对应的横倾角',
  gm: '初稳性高 GM',
  'steady-heel': '定常风下的横倾角',
  weather: '横摇中遇阵风的储备',
};

/** @type {Part} */
export const TROUBLES = {
  capsizes: '发生倾覆。',
  swamps: '进水淹没。',
  porpoises: '发生海豚运动：船艏不断起落。',
  'loses-course': '无法保持航向。',
  unsettled: '未达到稳定状态，数值仅供参考。',
};

/** @type {Part} */
export const TRIAL_REFUSALS = {
  'trial-sinks': '此物体会下沉，没有可供试验的水线。请在“建造”中减轻它的重量。',
  'trial-aground': '此物体已搁浅。请在“造波”中加大水深。',
  'trial-rig': '此物体没有可供操帆航行的舵。',
};

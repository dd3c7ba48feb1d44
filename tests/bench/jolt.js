// A game engine's buoyancy: Jolt cuts each body with one plane, sampled from the sea at its centre.
// Nothing is allocated in a tick.
import initJolt from 'jolt-physics';

const TICK = 1 / 60;

async function joltWorld() {
  const Jolt = await initJolt();
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  pairs.EnableCollision(0, 0);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(0, new Jolt.BroadPhaseLayer(0));
  const settings = new Jolt.JoltSettings();
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    layers,
    1,
    pairs,
    1,
  );
  const jolt = new Jolt.JoltInterface(settings);
  const system = jolt.GetPhysicsSystem();
  const world = system.GetBodyInterfaceNoLock();
  function add(shape, position, motion = Jolt.EMotionType_Dynamic) {
    const upright = Jolt.Quat.prototype.sIdentity();
    const at = new Jolt.RVec3(...position);
    const spec = new Jolt.BodyCreationSettings(shape, at, upright, motion, 0);
    spec.mAllowSleeping = false;
    spec.mFriction = 0.5;
    const body = world.CreateBody(spec);
    world.AddBody(body.GetID(), Jolt.EActivation_Activate);
    return body;
  }
  return { Jolt, jolt, system, add };
}

/** Convex hulls of `points`, falling on a dry floor at y = `floor`. */
export async function joltHeap(points, positions, density, floor) {
  const { Jolt, jolt, system, add } = await joltWorld();
  const hull = new Jolt.ConvexHullShapeSettings();
  for (const point of points) hull.mPoints.push_back(new Jolt.Vec3(...point));
  hull.mDensity = density;
  const shape = hull.Create().Get();
  add(new Jolt.BoxShape(new Jolt.Vec3(100, 1, 100)), [0, floor - 1, 0], Jolt.EMotionType_Static);
  const bodies = positions.map((position) => add(shape, position));
  system.OptimizeBroadPhase();
  return {
    step: () => jolt.Step(TICK, 1),
    lowest: () => Math.min(...bodies.map((body) => body.GetPosition().GetY())),
  };
}

export async function joltFleet(sea, sides, positions, density) {
  const { Jolt, jolt, system, add } = await joltWorld();
  const shape = new Jolt.BoxShape(new Jolt.Vec3(...sides.map((side) => side / 2)));
  shape.SetDensity(density);
  const bodies = positions.map((position) => add(shape, position));
  system.OptimizeBroadPhase();

  const point = new Jolt.RVec3();
  const [normal, flow, gravity] = [new Jolt.Vec3(), new Jolt.Vec3(), new Jolt.Vec3(0, -9.81, 0)];
  const plane = new Float64Array(6);
  const buoyancy = 1025 / density;
  let time = 0;
  return {
    step() {
      sea.setTime((time += TICK));
      for (let i = 0; i < bodies.length; i++) {
        const at = bodies[i].GetPosition();
        const x = at.GetX();
        const z = at.GetZ();
        sea.plane(x, z, plane);
        const unit = 1 / Math.sqrt(1 + plane[1] * plane[1] + plane[2] * plane[2]);
        point.Set(x, plane[0], z);
        normal.Set(-plane[1] * unit, unit, -plane[2] * unit);
        flow.Set(plane[3], plane[4], plane[5]);
        bodies[i].ApplyBuoyancyImpulse(point, normal, buoyancy, 0.5, 0.05, flow, gravity, TICK);
      }
      jolt.Step(TICK, 1);
    },
    /** The mean distance of the bodies' centres from the surface. */
    offset() {
      const gaps = bodies.map((body) => {
        const at = body.GetPosition();
        return Math.abs(at.GetY() - sea.height(at.GetX(), at.GetZ()));
      });
      return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
    },
  };
}

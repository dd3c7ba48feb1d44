// A game engine's buoyancy: Jolt cuts each body with one plane, sampled from the sea at its centre.
// Nothing is allocated in a tick.
import initJolt from 'jolt-physics';

const TICK = 1 / 60;

export async function joltFleet(sea, sides, positions, density) {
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

  const shape = new Jolt.BoxShape(new Jolt.Vec3(...sides.map((side) => side / 2)));
  shape.SetDensity(density);
  const bodies = positions.map((position) => {
    const spec = new Jolt.BodyCreationSettings(
      shape,
      new Jolt.RVec3(...position),
      Jolt.Quat.prototype.sIdentity(),
      Jolt.EMotionType_Dynamic,
      0,
    );
    spec.mAllowSleeping = false;
    const body = world.CreateBody(spec);
    world.AddBody(body.GetID(), Jolt.EActivation_Activate);
    return body;
  });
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

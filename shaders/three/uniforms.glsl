// What foam.glsl needs, which our own renderer declares with its sky and its depths.

uniform sampler2D detail; // see detail.frag
uniform vec4 sea;         // significant height, roughness, and the Jacobians where foam starts and is full
uniform float overcast;   // 0 to 1

// Makes the shader that follows read the atlases wherever it asks for the surface.
// Needs surface.glsl and baked.glsl.
#define surfacePoint bakedPoint
#define surfaceShape bakedShape

/* Generated from the public headers by `npm run build:core`. Do not edit. */
#include <stddef.h>

#include "plimsoll.h"
#include "plimsoll_draw.h"
#include "plimsoll_mesh.h"
#include "wasm/callbacks.h"
#include "wasm/memory.h"

#ifdef __wasm32__
#define STALE "The bindings are out of date. Run npm run build:core."
#define SIZE(type, bytes) _Static_assert(sizeof(type) == (bytes), STALE)
#define OFFSET(type, field, bytes) _Static_assert(offsetof(type, field) == (bytes), STALE)

SIZE(plimsoll_wave, 32);
OFFSET(plimsoll_wave, wavelength, 0);
OFFSET(plimsoll_wave, steepness, 8);
OFFSET(plimsoll_wave, direction, 16);
OFFSET(plimsoll_wave, phase, 24);

SIZE(plimsoll_wave_group, 40);
OFFSET(plimsoll_wave_group, wavelength, 0);
OFFSET(plimsoll_wave_group, amplitude, 8);
OFFSET(plimsoll_wave_group, steepness, 16);
OFFSET(plimsoll_wave_group, direction, 24);
OFFSET(plimsoll_wave_group, fan, 32);

SIZE(plimsoll_layered, 424);
OFFSET(plimsoll_layered, size, 0);
OFFSET(plimsoll_layered, length_scale, 8);
OFFSET(plimsoll_layered, amplitude_scale, 16);
OFFSET(plimsoll_layered, speed_scale, 24);
OFFSET(plimsoll_layered, choppiness, 32);
OFFSET(plimsoll_layered, direction, 40);
OFFSET(plimsoll_layered, foam_bias, 48);
OFFSET(plimsoll_layered, foam_gain, 56);
OFFSET(plimsoll_layered, groups, 64);
OFFSET(plimsoll_layered, phases, 264);

SIZE(plimsoll_wave_system, 56);
OFFSET(plimsoll_wave_system, significant_height, 0);
OFFSET(plimsoll_wave_system, peak_period, 8);
OFFSET(plimsoll_wave_system, wind_speed, 16);
OFFSET(plimsoll_wave_system, fetch, 24);
OFFSET(plimsoll_wave_system, gamma, 32);
OFFSET(plimsoll_wave_system, direction, 40);
OFFSET(plimsoll_wave_system, spread, 48);

SIZE(plimsoll_spectrum, 136);
OFFSET(plimsoll_spectrum, wind, 0);
OFFSET(plimsoll_spectrum, swell, 56);
OFFSET(plimsoll_spectrum, choppiness, 112);
OFFSET(plimsoll_spectrum, seed, 120);
OFFSET(plimsoll_spectrum, storm, 124);
OFFSET(plimsoll_spectrum, storm_count, 128);

SIZE(plimsoll_bake, 16);
OFFSET(plimsoll_bake, loop, 0);
OFFSET(plimsoll_bake, patch, 8);

SIZE(plimsoll_sea_def, 624);
OFFSET(plimsoll_sea_def, waves, 0);
OFFSET(plimsoll_sea_def, count, 4);
OFFSET(plimsoll_sea_def, gravity, 8);
OFFSET(plimsoll_sea_def, depth, 16);
OFFSET(plimsoll_sea_def, model, 24);
OFFSET(plimsoll_sea_def, layered, 32);
OFFSET(plimsoll_sea_def, spectrum, 456);
OFFSET(plimsoll_sea_def, bake, 592);
OFFSET(plimsoll_sea_def, beach, 608);
OFFSET(plimsoll_sea_def, beach_count, 612);
OFFSET(plimsoll_sea_def, stokes_drift, 616);

SIZE(plimsoll_sample, 48);
OFFSET(plimsoll_sample, height, 0);
OFFSET(plimsoll_sample, normal, 8);
OFFSET(plimsoll_sample, jacobian, 32);
OFFSET(plimsoll_sample, foam, 40);

SIZE(plimsoll_sea_summary, 72);
OFFSET(plimsoll_sea_summary, height, 0);
OFFSET(plimsoll_sea_summary, goal, 8);
OFFSET(plimsoll_sea_summary, period, 16);
OFFSET(plimsoll_sea_summary, wind, 24);
OFFSET(plimsoll_sea_summary, depth, 32);
OFFSET(plimsoll_sea_summary, reach, 40);
OFFSET(plimsoll_sea_summary, steepness, 48);
OFFSET(plimsoll_sea_summary, foam_start, 56);
OFFSET(plimsoll_sea_summary, foam_full, 64);

SIZE(plimsoll_buoyancy_query, 168);
OFFSET(plimsoll_buoyancy_query, matrix, 0);
OFFSET(plimsoll_buoyancy_query, about, 128);
OFFSET(plimsoll_buoyancy_query, density, 152);
OFFSET(plimsoll_buoyancy_query, gravity, 160);

SIZE(plimsoll_buoyancy, 80);
OFFSET(plimsoll_buoyancy, force, 0);
OFFSET(plimsoll_buoyancy, torque, 24);
OFFSET(plimsoll_buoyancy, volume, 48);
OFFSET(plimsoll_buoyancy, center, 56);

SIZE(plimsoll_surface, 16);
OFFSET(plimsoll_surface, positions, 0);
OFFSET(plimsoll_surface, indices, 4);
OFFSET(plimsoll_surface, vertex_count, 8);
OFFSET(plimsoll_surface, triangle_count, 12);

SIZE(plimsoll_solid, 160);
OFFSET(plimsoll_solid, volume, 0);
OFFSET(plimsoll_solid, area, 8);
OFFSET(plimsoll_solid, centroid, 16);
OFFSET(plimsoll_solid, inertia, 40);
OFFSET(plimsoll_solid, bounds, 112);

SIZE(plimsoll_rim, 32);
OFFSET(plimsoll_rim, points, 0);
OFFSET(plimsoll_rim, lengths, 4);
OFFSET(plimsoll_rim, beyond, 8);
OFFSET(plimsoll_rim, count, 12);
OFFSET(plimsoll_rim, neighbour, 16);
OFFSET(plimsoll_rim, area, 24);

SIZE(plimsoll_hollow, 48);
OFFSET(plimsoll_hollow, space, 0);
OFFSET(plimsoll_hollow, lids, 16);
OFFSET(plimsoll_hollow, rims, 32);
OFFSET(plimsoll_hollow, rim_count, 36);
OFFSET(plimsoll_hollow, volume, 40);

SIZE(plimsoll_sheet, 88);
OFFSET(plimsoll_sheet, center, 0);
OFFSET(plimsoll_sheet, span, 24);
OFFSET(plimsoll_sheet, chord, 48);
OFFSET(plimsoll_sheet, area, 72);
OFFSET(plimsoll_sheet, thick, 80);
OFFSET(plimsoll_sheet, sail, 81);

SIZE(plimsoll_hull_def, 216);
OFFSET(plimsoll_hull_def, surface, 0);
OFFSET(plimsoll_hull_def, solid, 16);
OFFSET(plimsoll_hull_def, envelope, 176);
OFFSET(plimsoll_hull_def, hollows, 192);
OFFSET(plimsoll_hull_def, openings, 196);
OFFSET(plimsoll_hull_def, hollow_count, 200);
OFFSET(plimsoll_hull_def, opening_count, 204);
OFFSET(plimsoll_hull_def, sheets, 208);
OFFSET(plimsoll_hull_def, sheet_count, 212);

SIZE(plimsoll_axes, 32);
OFFSET(plimsoll_axes, unit, 0);
OFFSET(plimsoll_axes, up, 8);
OFFSET(plimsoll_axes, length, 16);
OFFSET(plimsoll_axes, forward, 24);

SIZE(plimsoll_shape_def, 80);
OFFSET(plimsoll_shape_def, kind, 0);
OFFSET(plimsoll_shape_def, size, 8);
OFFSET(plimsoll_shape_def, outline, 32);
OFFSET(plimsoll_shape_def, outline_count, 36);
OFFSET(plimsoll_shape_def, axes, 40);
OFFSET(plimsoll_shape_def, triangles, 72);

SIZE(plimsoll_world_def, 24);
OFFSET(plimsoll_world_def, sea, 0);
OFFSET(plimsoll_world_def, water_density, 8);
OFFSET(plimsoll_world_def, time, 16);

SIZE(plimsoll_motion, 104);
OFFSET(plimsoll_motion, position, 0);
OFFSET(plimsoll_motion, rotation, 24);
OFFSET(plimsoll_motion, velocity, 56);
OFFSET(plimsoll_motion, angular_velocity, 80);

SIZE(plimsoll_body_def, 272);
OFFSET(plimsoll_body_def, hull, 0);
OFFSET(plimsoll_body_def, scale, 8);
OFFSET(plimsoll_body_def, mass, 16);
OFFSET(plimsoll_body_def, motion, 24);
OFFSET(plimsoll_body_def, center_of_mass, 128);
OFFSET(plimsoll_body_def, gyration, 152);
OFFSET(plimsoll_body_def, lock, 224);
OFFSET(plimsoll_body_def, tier, 228);
OFFSET(plimsoll_body_def, open, 232);
OFFSET(plimsoll_body_def, flooded_volume, 240);
OFFSET(plimsoll_body_def, fixed, 248);
OFFSET(plimsoll_body_def, friction, 256);
OFFSET(plimsoll_body_def, restitution, 264);

SIZE(plimsoll_ballast, 32);
OFFSET(plimsoll_ballast, mass, 0);
OFFSET(plimsoll_ballast, position, 8);

SIZE(plimsoll_print, 16);
OFFSET(plimsoll_print, wall, 0);
OFFSET(plimsoll_print, infill, 8);

SIZE(plimsoll_loading, 72);
OFFSET(plimsoll_loading, density, 0);
OFFSET(plimsoll_loading, mass, 8);
OFFSET(plimsoll_loading, print, 16);
OFFSET(plimsoll_loading, center_of_mass, 32);
OFFSET(plimsoll_loading, gyradii, 36);
OFFSET(plimsoll_loading, ballast, 40);
OFFSET(plimsoll_loading, ballast_count, 44);
OFFSET(plimsoll_loading, kind, 48);
OFFSET(plimsoll_loading, draft, 56);
OFFSET(plimsoll_loading, water_density, 64);

SIZE(plimsoll_weight, 128);
OFFSET(plimsoll_weight, mass, 0);
OFFSET(plimsoll_weight, density, 8);
OFFSET(plimsoll_weight, center_of_mass, 16);
OFFSET(plimsoll_weight, inertia, 40);
OFFSET(plimsoll_weight, kind, 112);
OFFSET(plimsoll_weight, deck, 120);

SIZE(plimsoll_current, 32);
OFFSET(plimsoll_current, velocity, 0);
OFFSET(plimsoll_current, shift, 16);

SIZE(plimsoll_air, 32);
OFFSET(plimsoll_air, density, 0);
OFFSET(plimsoll_air, wind, 8);
OFFSET(plimsoll_air, buoyancy, 24);

SIZE(plimsoll_physics, 16);
OFFSET(plimsoll_physics, pressure, 0);
OFFSET(plimsoll_physics, inversion, 4);
OFFSET(plimsoll_physics, inversion_steps, 8);
OFFSET(plimsoll_physics, wakes, 12);

SIZE(plimsoll_tank, 40);
OFFSET(plimsoll_tank, length, 0);
OFFSET(plimsoll_tank, width, 8);
OFFSET(plimsoll_tank, rim, 16);
OFFSET(plimsoll_tank, spilled, 24);
OFFSET(plimsoll_tank, table, 32);

SIZE(plimsoll_layer, 24);
OFFSET(plimsoll_layer, density, 0);
OFFSET(plimsoll_layer, viscosity, 8);
OFFSET(plimsoll_layer, thickness, 16);

SIZE(plimsoll_layers, 8);
OFFSET(plimsoll_layers, layers, 0);
OFFSET(plimsoll_layers, count, 4);

SIZE(plimsoll_fill, 24);
OFFSET(plimsoll_fill, level, 0);
OFFSET(plimsoll_fill, spilled, 8);
OFFSET(plimsoll_fill, brimming, 16);

SIZE(plimsoll_water, 32);
OFFSET(plimsoll_water, velocity, 0);
OFFSET(plimsoll_water, pressure, 24);

SIZE(plimsoll_contents, 16);
OFFSET(plimsoll_contents, water, 0);
OFFSET(plimsoll_contents, air, 8);

SIZE(plimsoll_memory, 1028);
OFFSET(plimsoll_memory, values, 0);
OFFSET(plimsoll_memory, version, 1024);

SIZE(plimsoll_grip, 48);
OFFSET(plimsoll_grip, point, 0);
OFFSET(plimsoll_grip, target, 24);

SIZE(plimsoll_motor, 64);
OFFSET(plimsoll_motor, thrust, 0);
OFFSET(plimsoll_motor, angle, 8);
OFFSET(plimsoll_motor, position, 16);
OFFSET(plimsoll_motor, fin, 40);
OFFSET(plimsoll_motor, power, 48);
OFFSET(plimsoll_motor, diameter, 56);

SIZE(plimsoll_thruster, 72);
OFFSET(plimsoll_thruster, position, 0);
OFFSET(plimsoll_thruster, direction, 24);
OFFSET(plimsoll_thruster, thrust, 48);
OFFSET(plimsoll_thruster, power, 56);
OFFSET(plimsoll_thruster, diameter, 64);

SIZE(plimsoll_foil, 64);
OFFSET(plimsoll_foil, position, 0);
OFFSET(plimsoll_foil, span, 24);
OFFSET(plimsoll_foil, chord, 48);
OFFSET(plimsoll_foil, angle, 56);

SIZE(plimsoll_sail, 48);
OFFSET(plimsoll_sail, position, 0);
OFFSET(plimsoll_sail, height, 24);
OFFSET(plimsoll_sail, area, 32);
OFFSET(plimsoll_sail, sheet, 40);

SIZE(plimsoll_parts, 24);
OFFSET(plimsoll_parts, thrusters, 0);
OFFSET(plimsoll_parts, foils, 4);
OFFSET(plimsoll_parts, sails, 8);
OFFSET(plimsoll_parts, thruster_count, 12);
OFFSET(plimsoll_parts, foil_count, 16);
OFFSET(plimsoll_parts, sail_count, 20);

SIZE(plimsoll_rig, 520);
OFFSET(plimsoll_rig, foils, 0);
OFFSET(plimsoll_rig, sails, 128);
OFFSET(plimsoll_rig, foil_count, 512);
OFFSET(plimsoll_rig, sail_count, 516);

SIZE(plimsoll_part_state, 56);
OFFSET(plimsoll_part_state, force, 0);
OFFSET(plimsoll_part_state, diameter, 24);
OFFSET(plimsoll_part_state, boom, 32);
OFFSET(plimsoll_part_state, full, 40);
OFFSET(plimsoll_part_state, attached, 48);

SIZE(plimsoll_attitude, 24);
OFFSET(plimsoll_attitude, heading, 0);
OFFSET(plimsoll_attitude, heel, 8);
OFFSET(plimsoll_attitude, trim, 16);

SIZE(plimsoll_body_state, 16);
OFFSET(plimsoll_body_state, tier, 0);
OFFSET(plimsoll_body_state, flooded_volume, 8);

SIZE(plimsoll_load, 48);
OFFSET(plimsoll_load, force, 0);
OFFSET(plimsoll_load, torque, 24);

SIZE(plimsoll_forces, 576);
OFFSET(plimsoll_forces, gravity, 0);
OFFSET(plimsoll_forces, pressure, 48);
OFFSET(plimsoll_forces, drag, 96);
OFFSET(plimsoll_forces, radiation, 144);
OFFSET(plimsoll_forces, contact, 192);
OFFSET(plimsoll_forces, constraint, 240);
OFFSET(plimsoll_forces, applied, 288);
OFFSET(plimsoll_forces, lines, 336);
OFFSET(plimsoll_forces, air, 384);
OFFSET(plimsoll_forces, foils, 432);
OFFSET(plimsoll_forces, sails, 480);
OFFSET(plimsoll_forces, joints, 528);

SIZE(plimsoll_contact, 72);
OFFSET(plimsoll_contact, a, 0);
OFFSET(plimsoll_contact, b, 4);
OFFSET(plimsoll_contact, point, 8);
OFFSET(plimsoll_contact, normal, 32);
OFFSET(plimsoll_contact, impulse, 56);
OFFSET(plimsoll_contact, began, 64);

SIZE(plimsoll_contacts, 8);
OFFSET(plimsoll_contacts, pairs, 0);
OFFSET(plimsoll_contacts, count, 4);

SIZE(plimsoll_ray, 48);
OFFSET(plimsoll_ray, origin, 0);
OFFSET(plimsoll_ray, direction, 24);

SIZE(plimsoll_hit, 64);
OFFSET(plimsoll_hit, kind, 0);
OFFSET(plimsoll_hit, body, 4);
OFFSET(plimsoll_hit, point, 8);
OFFSET(plimsoll_hit, normal, 32);
OFFSET(plimsoll_hit, distance, 56);

SIZE(plimsoll_line_end, 32);
OFFSET(plimsoll_line_end, body, 0);
OFFSET(plimsoll_line_end, centered, 4);
OFFSET(plimsoll_line_end, position, 8);

SIZE(plimsoll_line_def, 176);
OFFSET(plimsoll_line_def, from, 0);
OFFSET(plimsoll_line_def, to, 32);
OFFSET(plimsoll_line_def, kind, 64);
OFFSET(plimsoll_line_def, length, 72);
OFFSET(plimsoll_line_def, stiffness, 80);
OFFSET(plimsoll_line_def, damping, 88);
OFFSET(plimsoll_line_def, weight, 96);
OFFSET(plimsoll_line_def, speed, 104);
OFFSET(plimsoll_line_def, strength, 112);
OFFSET(plimsoll_line_def, broken, 120);
OFFSET(plimsoll_line_def, mass, 128);
OFFSET(plimsoll_line_def, diameter, 136);
OFFSET(plimsoll_line_def, drag, 144);
OFFSET(plimsoll_line_def, added_mass, 160);
OFFSET(plimsoll_line_def, friction, 168);

SIZE(plimsoll_nodes, 2352);
OFFSET(plimsoll_nodes, positions, 0);
OFFSET(plimsoll_nodes, velocities, 1176);

SIZE(plimsoll_datum, 40);
OFFSET(plimsoll_datum, rotation, 0);
OFFSET(plimsoll_datum, offset, 32);

SIZE(plimsoll_joint_def, 192);
OFFSET(plimsoll_joint_def, from, 0);
OFFSET(plimsoll_joint_def, to, 32);
OFFSET(plimsoll_joint_def, placed, 64);
OFFSET(plimsoll_joint_def, kind, 68);
OFFSET(plimsoll_joint_def, axis, 72);
OFFSET(plimsoll_joint_def, limits, 96);
OFFSET(plimsoll_joint_def, stiffness, 112);
OFFSET(plimsoll_joint_def, damping, 120);
OFFSET(plimsoll_joint_def, driven, 128);
OFFSET(plimsoll_joint_def, speed, 136);
OFFSET(plimsoll_joint_def, effort, 144);
OFFSET(plimsoll_joint_def, datum, 152);

SIZE(plimsoll_joint_state, 64);
OFFSET(plimsoll_joint_state, travel, 0);
OFFSET(plimsoll_joint_state, power, 8);
OFFSET(plimsoll_joint_state, reaction, 16);

SIZE(plimsoll_hydrostatics, 128);
OFFSET(plimsoll_hydrostatics, floats, 0);
OFFSET(plimsoll_hydrostatics, swamped, 1);
OFFSET(plimsoll_hydrostatics, holds_air, 2);
OFFSET(plimsoll_hydrostatics, awash, 3);
OFFSET(plimsoll_hydrostatics, draft, 8);
OFFSET(plimsoll_hydrostatics, freeboard, 16);
OFFSET(plimsoll_hydrostatics, displaced_volume, 24);
OFFSET(plimsoll_hydrostatics, waterplane_area, 32);
OFFSET(plimsoll_hydrostatics, kb, 40);
OFFSET(plimsoll_hydrostatics, kg, 48);
OFFSET(plimsoll_hydrostatics, gm, 56);
OFFSET(plimsoll_hydrostatics, gm_longitudinal, 64);
OFFSET(plimsoll_hydrostatics, lcb, 72);
OFFSET(plimsoll_hydrostatics, lcf, 80);
OFFSET(plimsoll_hydrostatics, wetted_area, 88);
OFFSET(plimsoll_hydrostatics, waterline_length, 96);
OFFSET(plimsoll_hydrostatics, waterline_beam, 104);
OFFSET(plimsoll_hydrostatics, free_surface, 112);
OFFSET(plimsoll_hydrostatics, trim, 120);

SIZE(plimsoll_righting, 16);
OFFSET(plimsoll_righting, gz, 0);
OFFSET(plimsoll_righting, trim, 8);

SIZE(plimsoll_downflooding, 16);
OFFSET(plimsoll_downflooding, heel, 0);
OFFSET(plimsoll_downflooding, sinks, 8);

SIZE(plimsoll_wet_hollows, 129);
OFFSET(plimsoll_wet_hollows, wet, 0);

SIZE(plimsoll_resting_pose, 40);
OFFSET(plimsoll_resting_pose, rotation, 0);
OFFSET(plimsoll_resting_pose, draft, 32);

SIZE(plimsoll_resting_poses, 2568);
OFFSET(plimsoll_resting_poses, count, 0);
OFFSET(plimsoll_resting_poses, poses, 8);

SIZE(plimsoll_rest, 168);
OFFSET(plimsoll_rest, rotation, 0);
OFFSET(plimsoll_rest, figures, 32);
OFFSET(plimsoll_rest, capsizes, 160);
OFFSET(plimsoll_rest, traps_air, 161);

SIZE(plimsoll_wave_row, 24);
OFFSET(plimsoll_wave_row, kx, 0);
OFFSET(plimsoll_wave_row, kz, 4);
OFFSET(plimsoll_wave_row, phase, 8);
OFFSET(plimsoll_wave_row, amplitude, 12);
OFFSET(plimsoll_wave_row, sway, 16);
OFFSET(plimsoll_wave_row, lever, 20);

SIZE(plimsoll_beach_table, 32);
OFFSET(plimsoll_beach_table, start, 0);
OFFSET(plimsoll_beach_table, step, 8);
OFFSET(plimsoll_beach_table, revision, 16);
OFFSET(plimsoll_beach_table, floats, 24);
OFFSET(plimsoll_beach_table, float_count, 28);

SIZE(plimsoll_grids, 16);
OFFSET(plimsoll_grids, cascades, 0);
OFFSET(plimsoll_grids, texels, 4);
OFFSET(plimsoll_grids, cascade_count, 8);
OFFSET(plimsoll_grids, texel_count, 12);

SIZE(plimsoll_weather, 32);
OFFSET(plimsoll_weather, wind, 0);
OFFSET(plimsoll_weather, direction, 8);
OFFSET(plimsoll_weather, shortest, 16);
OFFSET(plimsoll_weather, whitecaps, 24);

SIZE(plimsoll_whitecaps, 48);
OFFSET(plimsoll_whitecaps, cell, 0);
OFFSET(plimsoll_whitecaps, between, 8);
OFFSET(plimsoll_whitecaps, revision, 16);
OFFSET(plimsoll_whitecaps, texels, 24);
OFFSET(plimsoll_whitecaps, crests, 28);
OFFSET(plimsoll_whitecaps, seeds, 32);
OFFSET(plimsoll_whitecaps, texel_count, 36);
OFFSET(plimsoll_whitecaps, crest_count, 40);

SIZE(plimsoll_wake, 72);
OFFSET(plimsoll_wake, origin, 0);
OFFSET(plimsoll_wake, middle, 16);
OFFSET(plimsoll_wake, cell, 32);
OFFSET(plimsoll_wake, reach, 40);
OFFSET(plimsoll_wake, bend, 48);
OFFSET(plimsoll_wake, heights, 56);
OFFSET(plimsoll_wake, shades, 60);
OFFSET(plimsoll_wake, texel_count, 64);

SIZE(plimsoll_pose, 88);
OFFSET(plimsoll_pose, position, 0);
OFFSET(plimsoll_pose, rotation, 24);
OFFSET(plimsoll_pose, velocity, 56);
OFFSET(plimsoll_pose, tier, 80);
OFFSET(plimsoll_pose, flooded, 84);

SIZE(plimsoll_wet_point, 32);
OFFSET(plimsoll_wet_point, position, 0);
OFFSET(plimsoll_wet_point, head, 12);
OFFSET(plimsoll_wet_point, velocity, 16);
OFFSET(plimsoll_wet_point, padding, 28);

SIZE(plimsoll_waterline, 8);
OFFSET(plimsoll_waterline, points, 0);
OFFSET(plimsoll_waterline, count, 4);

SIZE(plimsoll_flood, 24);
OFFSET(plimsoll_flood, volume, 0);
OFFSET(plimsoll_flood, capacity, 8);
OFFSET(plimsoll_flood, level, 16);

SIZE(plimsoll_curve, 1176);
OFFSET(plimsoll_curve, points, 0);

SIZE(plimsoll_skin_vertex, 28);
OFFSET(plimsoll_skin_vertex, position, 0);
OFFSET(plimsoll_skin_vertex, uv, 12);
OFFSET(plimsoll_skin_vertex, normal, 20);
OFFSET(plimsoll_skin_vertex, color, 24);

SIZE(plimsoll_skin, 16);
OFFSET(plimsoll_skin, vertices, 0);
OFFSET(plimsoll_skin, indices, 4);
OFFSET(plimsoll_skin, vertex_count, 8);
OFFSET(plimsoll_skin, triangle_count, 12);

SIZE(plimsoll_simplification, 24);
OFFSET(plimsoll_simplification, positions, 0);
OFFSET(plimsoll_simplification, indices, 4);
OFFSET(plimsoll_simplification, vertex_count, 8);
OFFSET(plimsoll_simplification, triangle_count, 12);
OFFSET(plimsoll_simplification, target, 16);
OFFSET(plimsoll_simplification, prune, 20);

SIZE(plimsoll_mesh_callbacks, 12);
OFFSET(plimsoll_mesh_callbacks, simplify, 0);
OFFSET(plimsoll_mesh_callbacks, progress, 4);
OFFSET(plimsoll_mesh_callbacks, context, 8);

SIZE(plimsoll_mesh_def, 56);
OFFSET(plimsoll_mesh_def, axes, 0);
OFFSET(plimsoll_mesh_def, triangles, 32);
OFFSET(plimsoll_mesh_def, drawn, 36);
OFFSET(plimsoll_mesh_def, memory, 40);
OFFSET(plimsoll_mesh_def, callbacks, 44);

SIZE(plimsoll_model, 32);
OFFSET(plimsoll_model, surface, 0);
OFFSET(plimsoll_model, colors, 16);
OFFSET(plimsoll_model, texcoords, 20);
OFFSET(plimsoll_model, color_count, 24);
OFFSET(plimsoll_model, texcoord_count, 28);

SIZE(plimsoll_repairs, 68);
OFFSET(plimsoll_repairs, welded, 0);
OFFSET(plimsoll_repairs, stitched, 4);
OFFSET(plimsoll_repairs, degenerate, 8);
OFFSET(plimsoll_repairs, doubled, 12);
OFFSET(plimsoll_repairs, flipped, 16);
OFFSET(plimsoll_repairs, holes, 20);
OFFSET(plimsoll_repairs, rims, 24);
OFFSET(plimsoll_repairs, sheets, 28);
OFFSET(plimsoll_repairs, cavities, 32);
OFFSET(plimsoll_repairs, enclosed, 36);
OFFSET(plimsoll_repairs, overlapping, 40);
OFFSET(plimsoll_repairs, rebuilt, 44);
OFFSET(plimsoll_repairs, estimated, 48);
OFFSET(plimsoll_repairs, caulked, 52);
OFFSET(plimsoll_repairs, dents, 56);
OFFSET(plimsoll_repairs, lumped, 60);
OFFSET(plimsoll_repairs, untraced, 64);

SIZE(plimsoll_mesh_report, 120);
OFFSET(plimsoll_mesh_report, format, 0);
OFFSET(plimsoll_mesh_report, triangles, 4);
OFFSET(plimsoll_mesh_report, repairs, 8);
OFFSET(plimsoll_mesh_report, needs_simplifying, 76);
OFFSET(plimsoll_mesh_report, hull_error, 80);
OFFSET(plimsoll_mesh_report, scale, 88);
OFFSET(plimsoll_mesh_report, bow, 96);

SIZE(plimsoll_material_run, 12);
OFFSET(plimsoll_material_run, first, 0);
OFFSET(plimsoll_material_run, name, 4);
OFFSET(plimsoll_material_run, name_length, 8);

SIZE(plimsoll_mesh_drawing, 40);
OFFSET(plimsoll_mesh_drawing, skin, 0);
OFFSET(plimsoll_mesh_drawing, runs, 16);
OFFSET(plimsoll_mesh_drawing, patches, 20);
OFFSET(plimsoll_mesh_drawing, run_count, 36);

SIZE(plimsoll_problem, 264);
OFFSET(plimsoll_problem, code, 0);
OFFSET(plimsoll_problem, line, 4);
OFFSET(plimsoll_problem, message, 8);

SIZE(plimsoll_fault, 64);
OFFSET(plimsoll_fault, value, 0);
OFFSET(plimsoll_fault, name, 8);
OFFSET(plimsoll_fault, text, 24);
#endif

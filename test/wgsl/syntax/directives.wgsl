enable f16, clip_distances,;
requires pointer_composite_access;
diagnostic(off, derivative_uniformity,);
diagnostic(warning, vendor.anything);
;

// --- A misspelled extension is still enabled.
enable F16;
//     ^^^ error[unknown-extension]: there is no extension named 'F16'; did you mean 'f16'?
//   fix[enable f16;]: replace it with 'f16'
var<private> half: f16;

// --- The name of the device's feature is not the extension's.
enable dual-source-blending;
//     ^^^^^^^^^^^^^^^^^^^^ error[unknown-extension]: there is no extension named 'dual-source-blending'; did you mean 'dual_source_blending'?
//   safe-fix[enable dual_source_blending;]: replace it with 'dual_source_blending'
enable teleportation;
//     ^^^^^^^^^^^^^ error[unknown-extension]: there is no extension named 'teleportation'

// --- Each kind has its own directive.
requires f16;
//       ^^^ error[unknown-extension]: 'f16' belongs in 'enable', not here
//   safe-fix[enable f16;]: replace it with 'enable'
enable pointer_composite_access;
//     ^^^^^^^^^^^^^^^^^^^^^^^^ error[unknown-extension]: 'pointer_composite_access' belongs in 'requires', not here
//   safe-fix[requires pointer_composite_access;]: replace it with 'requires'

// --- Directives come first.
const early = 1;
enable f16;
//<^^^ error[misplaced-directive]: 'enable' must come at the top of the module, before any declaration
//   safe-fix[enable f16;\n// --- Directives come first. ... ]: move it to the top
fn late() -> f16 {
  requires linear_indexing;
//^^^^^^^^ error[misplaced-directive]: 'requires' must come at the top of the module, before any declaration
  return 1h;
}

// --- Filters.
diagnostic(of, derivative_uniformity);
//         ^^ error[unknown-name]: 'of' is not a known severity; did you mean 'off'?
//   fix[diagnostic(off, derivative_uniformity);]: replace it with 'off'
diagnostic(off, derivative_uniformty);
//              ^^^^^^^^^^^^^^^^^^^^ warning[unknown-diagnostic-rule]: there is no diagnostic rule named 'derivative_uniformty'; did you mean 'derivative_uniformity'?
//   fix[diagnostic(off, derivative_uniformity);]: replace it with 'derivative_uniformity'
diagnostic(off);
//            ^ error[expected-token]: expected ',', found ')'

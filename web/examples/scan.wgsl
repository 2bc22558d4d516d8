// A running total in workgroup memory: 64 sums in 6 steps.
// The preview runs it once and shows each buffer as a table.

const size = 64u;

struct Row {
  value: u32,
  total: u32,
  mean: f32,
}

@group(0) @binding(0) var<storage, read> values: array<u32, size>;
@group(0) @binding(1) var<storage, read_write> rows: array<Row, size>;

var<workgroup> sums: array<u32, size>;

@compute @workgroup_size(size)
fn scan(@builtin(local_invocation_index) i: u32) {
  sums[i] = values[i];

  for (var reach = 1u; reach < size; reach *= 2) {
    workgroupBarrier();
    var earlier = 0u;
    if i >= reach {
      earlier = sums[i - reach];
    }
    // Every read must finish before any write. Try moving this into the `if`.
    workgroupBarrier();
    sums[i] += earlier;
  }

  rows[i] = Row(values[i], sums[i], f32(sums[i]) / f32(i + 1));
}

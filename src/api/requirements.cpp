#include "api/requirements.h"

#include "base/sort.h"
#include "pipeline/formats.h"

namespace umber {
namespace {

Feature featureToBind(const Type& storageTexture) {
  const TextureFormat& format = textureFormatNamed(kTexelFormatNames[storageTexture.format]);
  const Feature feature = format.storage[index(storageTexture.access)];
  const bool isOptional = feature != kNever && feature != Feature::CoreFeaturesAndLimits;
  return isOptional ? feature : kAlways;
}

}  // namespace

Slice<const NamedRequirement> requirementsOf(const Module& module) {
  Vec<NamedRequirement> list;
  for (const auto& [extension, span] : module.requirements) {
    const bool isFeature = isEnableExtension(extension);
    list.push({(isFeature ? kExtensionFeatureNames : kExtensionNames)[extension], isFeature, span});
  }
  FeatureSet seen = kAlways;
  for (const GlobalId id : module.tree.globals.ids()) {
    if (!module.globals[id].hasBinding) continue;
    const Type& type = module.types[module.infoOf(id).type];
    if (type.kind != TypeKind::Texture || type.textureKind != TextureKind::Storage) continue;
    const Feature feature = featureToBind(type);
    if (!seen.has(feature)) {
      list.push({kFeatureNames[feature], true, module.tree[module.declOf(id).type].span});
    }
    seen.add(feature);
  }
  stableSort(list.slice(), [](const auto& a, const auto& b) { return a.span.start < b.span.start; });
  return list;
}

}  // namespace umber

#include "pipeline/features.h"

namespace umber {
namespace {

#define UMBER_IMPLIED_FEATURE(name, spelling, implied) Feature::implied,
constexpr Feature kImpliedFeature[] = {Feature::None, UMBER_FEATURES(UMBER_IMPLIED_FEATURE)};
#undef UMBER_IMPLIED_FEATURE

// In the order of the enable-extensions.
constexpr Feature kFeatureOfExtension[] = {
    Feature::None,      Feature::ShaderF16,           Feature::ClipDistances,  Feature::DualSourceBlending,
    Feature::Subgroups, Feature::SubgroupSizeControl, Feature::PrimitiveIndex, Feature::AtomicVec2uMinMax};
static_assert(sizeof kFeatureOfExtension == 1 UMBER_ENABLE_EXTENSIONS(UMBER_COUNT));

}  // namespace

FeatureSet featuresNamed(Str name) {
  const u32 position = kFeatureNames.find(name);
  FeatureSet features;
  if (position == NameList::kAbsent) return features;
  for (auto each = static_cast<Feature>(position); each != Feature::None;
       each = kImpliedFeature[index(each)]) {
    features.add(each);
  }
  return features;
}

ExtensionSet languageFeaturesNamed(Str name) {
  const u32 position = kExtensionNames.find(name);
  return position == NameList::kAbsent ? ExtensionSet() : static_cast<Extension>(position);
}

ExtensionSet Device::extensions() const {
  ExtensionSet available = languageFeatures;
  available.add(Extension::None);
  for (u32 i = 1; i < sizeof kFeatureOfExtension; i++) {
    available.remove(static_cast<Extension>(i));
    if (features.has(kFeatureOfExtension[i])) available.add(static_cast<Extension>(i));
  }
  return available;
}

}  // namespace umber

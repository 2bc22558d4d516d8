// Built-ins as people read them, in messages and in editors.
#include "lang/signature.h"

namespace umber {

Phrase listScalars(ScalarSet scalars) {
  Text text;
  while (!scalars.empty()) {
    const auto scalar = static_cast<Scalar>(__builtin_ctz(scalars.bits));
    scalars.remove(scalar);
    text.format("{}{}", text.empty() ? "" : scalars.empty() ? " or " : ", ", kScalarNames.phrase(scalar));
  }
  return text.phrase();
}

SignatureText describe(OverloadId overload) {
  const Signature& signature = signatureOf(overload);
  const Builtin builtin = builtinOf(overload);
  const char* const notation = notationOf(signature);
  SignatureText result;

  bool usesT = false;
  const char* at = notation + 1;
  for (u32 i = 0; i < signature.parameterCount; i++) {
    usesT |= signature.parameters[i].rows == Extent::Width;
    const char* start = at;
    while (*at != ':' && *at != '?') at++;
    const Str name(start, at);
    const char* type = at + (*at == '?' ? 3 : 2);
    for (u32 depth = 0; depth > 0 || (*at != ',' && *at != ')'); at++) {
      if (*at == '<') depth++;
      if (*at == '>') depth--;
    }
    result.parameters.push({Str(start, at), name, Str(type, at)});
    at += *at == ',' ? 2 : 1;
  }

  const Str name = spelling(builtin);
  if (isOperator(builtin)) {
    const Str last = result.parameters.back().type;
    result.label = signature.parameterCount == 1
                       ? format("{}{}{}", name, last, at)
                       : format("{} {} {}{}", result.parameters[0].type, name, last, at);
  } else {
    result.label = format("fn {}{}{}", name, infoOf(builtin).takesTemplate ? "<X>" : "", notation);
  }

  const Form first = signature.parameters[0].form;
  if (first == Form::ReadableTexture || first == Form::WritableTexture) {
    result.constraints = "S is the channel type of F";
  } else if (!signature.scalars.empty() && Str(notation).find("<F") == Str::npos) {
    result.constraints =
        format("{}S is {}", usesT ? "T is S or vecN<S>, and " : "", listScalars(signature.scalars));
  }
  return result;
}

}  // namespace umber

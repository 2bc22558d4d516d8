// Microsoft's compilers, from the libraries beside the program.
#pragma once

#include <d3dcompiler.h>
#include <windows.h>

#include "../runner/wire.h"

namespace gpu {

inline void check(HRESULT status, const std::string& what) {
  if (FAILED(status)) throw std::runtime_error(what);
}

inline std::string contentsOf(ID3DBlob* blob) {
  return blob ? std::string(static_cast<char*>(blob->GetBufferPointer()), blob->GetBufferSize()) : "";
}

template <typename Function>
Function* import(const char* library, const char* name) {
  const FARPROC address = GetProcAddress(LoadLibraryA(library), name);
  if (!address) throw std::runtime_error(std::string("cannot load ") + library);
  return reinterpret_cast<Function*>(reinterpret_cast<void*>(address));
}

struct Source {
  std::string profile;
  std::string entryPoint;
  std::string code;
  std::vector<std::string> flags;
};

// Replies with the binary and its listing.
inline Reply compileWithFxc(const Source& source) {
  static auto* const compile = import <decltype(D3DCompile)>("d3dcompiler_47.dll", "D3DCompile");
  static auto* const disassemble = import <decltype(D3DDisassemble)>("d3dcompiler_47.dll", "D3DDisassemble");
  ID3DBlob* binary = nullptr;
  ID3DBlob* text = nullptr;
  // Without D3DCOMPILE_IEEE_STRICTNESS, under which Wine takes a texture's size for floats.
  const HRESULT status = compile(source.code.data(), source.code.size(), "shader.hlsl", nullptr, nullptr,
                                 source.entryPoint.c_str(), source.profile.c_str(), 0, 0, &binary, &text);
  check(status, contentsOf(text));
  check(disassemble(binary->GetBufferPointer(), binary->GetBufferSize(), 0, nullptr, &text), "disassembling");
  Reply reply;
  reply.add(contentsOf(binary));
  reply.add(contentsOf(text));
  return reply;
}

// MinGW has no dxcapi.h. These are DxcBuffer, IDxcOperationResult and IDxcCompiler3.
namespace dxc {

struct Input {
  const void* bytes;
  size_t size;
  UINT codePage;
};

struct Outcome : IUnknown {
  static constexpr GUID kId{0xcedb484a, 0xd4e9, 0x445a, {0xb9, 0x91, 0xca, 0x21, 0xca, 0x15, 0x7d, 0xc2}};
  virtual HRESULT status(HRESULT*) = 0;
  virtual HRESULT output(ID3DBlob**) = 0;
  virtual HRESULT messages(ID3DBlob**) = 0;
};

struct Compiler : IUnknown {
  static constexpr GUID kClass{0x73e22d93, 0xe6ce, 0x47f3, {0xb5, 0xbf, 0xf0, 0x66, 0x4f, 0x39, 0xc1, 0xb0}};
  static constexpr GUID kId{0x228b4687, 0x5a6a, 0x4730, {0x90, 0x0c, 0x97, 0x02, 0xb2, 0x20, 0x3f, 0x54}};
  virtual HRESULT compile(const Input*, const wchar_t** flags, UINT32 count, void* includes, REFIID,
                          Outcome**) = 0;
  virtual HRESULT disassemble(const Input*, REFIID, Outcome**) = 0;
};

inline std::string outputOf(Outcome* outcome) {
  HRESULT status = E_FAIL;
  ID3DBlob* blob = nullptr;
  outcome->status(&status);
  outcome->messages(&blob);
  check(status, contentsOf(blob));
  outcome->output(&blob);
  return contentsOf(blob);
}

}  // namespace dxc

inline Reply compileWithDxc(const Source& source) {
  static dxc::Compiler* compiler = nullptr;
  if (!compiler) {
    auto* create = import <HRESULT(REFCLSID, REFIID, dxc::Compiler**)>("dxcompiler.dll", "DxcCreateInstance");
    check(create(dxc::Compiler::kClass, dxc::Compiler::kId, &compiler), "creating DXC");
  }
  std::vector<std::string> flags = {"-T", source.profile, "-E", source.entryPoint};
  flags.insert(flags.end(), source.flags.begin(), source.flags.end());
  std::vector<std::wstring> wide;
  std::vector<const wchar_t*> arguments;
  wide.reserve(flags.size());
  for (const std::string& flag : flags)
    arguments.push_back(wide.emplace_back(flag.begin(), flag.end()).c_str());

  dxc::Outcome* outcome = nullptr;
  const dxc::Input text{source.code.data(), source.code.size(), CP_UTF8};
  check(compiler->compile(&text, arguments.data(), arguments.size(), nullptr, dxc::Outcome::kId, &outcome),
        "compiling");
  const std::string binary = dxc::outputOf(outcome);
  const dxc::Input object{binary.data(), binary.size(), 0};
  check(compiler->disassemble(&object, dxc::Outcome::kId, &outcome), "disassembling");
  Reply reply;
  reply.add(binary);
  reply.add(dxc::outputOf(outcome));
  return reply;
}

}  // namespace gpu

#pragma once

// Write `vtc::compile`, never `vtc::api_1::compile`. The inner namespace keeps the public names apart from the
// engine's. It is not an inline one, because the engine has namespaces called `audit`, `diff`, `explain` and `fix`.
namespace vtc {
namespace api_1 {}
using namespace api_1;
}  // namespace vtc

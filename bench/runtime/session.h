#pragma once

#include <memory>
#include <string>

#include "bench/runtime/browser.h"
#include "bench/runtime/measurement.h"

namespace vtc::bench {

// A browser page that runs web/runtime/bench-driver.js. Templates share it, so that the runtimes are warm.
class RuntimeSession {
 public:
  explicit RuntimeSession(std::string program) : program_(std::move(program)) {}

  // Starts the browser, or says why it does not start.
  commands::MaybeFailure open();
  // Such as "Chrome/156.0.8078.73", once it has been opened.
  const std::string& product() const { return product_; }

  // A template that fails leaves nothing behind for the next, and none fails for what an earlier one left.
  Measurement measure(const std::string& job);

 private:
  commands::MaybeFailure open_page();
  commands::MaybeFailure load_driver();
  commands::Result<rapidjson::Document> evaluate(std::string_view expression, std::chrono::seconds patience);
  commands::Result<Measurement> run(const std::string& job);
  Measurement attempt(const std::string& job);

  std::string program_;
  std::string product_;
  std::unique_ptr<Browser> browser_;
  std::string page_;  // Its DevTools session.
  bool is_used_ = false;
};

}  // namespace vtc::bench

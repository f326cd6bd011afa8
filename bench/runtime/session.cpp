#include "bench/runtime/session.h"

#include <fmt/core.h>

#include "app/commands/json_fields.h"
#include "app/output/json_writer.h"
#include "bench/runtime/measurement_json.h"
#include "bench/runtime/scripts.h"
#include "common/base/text.h"

namespace vtc::bench {
namespace {

using commands::field;

constexpr std::chrono::seconds patience_at_start{60};
// The page notices a hang sooner, unless the browser runs it in one process with its sandbox.
constexpr std::chrono::seconds patience_for_a_step{10};
constexpr std::chrono::seconds patience_for_a_template{60};
constexpr std::size_t longest_reason = 300;

// Only a page with these headers gets a clock of 5 µs in place of 100. The request for it never leaves the browser.
constexpr std::string_view page_address = R"({"url":"https://vtc.invalid/"})";
constexpr char empty_isolated_page[] = R"({{"requestId":"{}","responseCode":200,"body":"","responseHeaders":[
  {{"name":"Content-Type","value":"text/html"}},
  {{"name":"Cross-Origin-Opener-Policy","value":"same-origin"}},
  {{"name":"Cross-Origin-Embedder-Policy","value":"require-corp"}}]}})";

std::string as_json_string(std::string_view text) {
  Arena arena;
  Buffer json(arena);
  output::JsonWriter(arena, json).code(text);
  return std::string(json.view());
}

}  // namespace

commands::MaybeFailure RuntimeSession::open() {
  commands::Result<std::unique_ptr<Browser>> launched = Browser::launch(program_);
  if (launched) browser_ = std::move(*launched);
  const commands::MaybeFailure failure = launched ? load_driver() : launched.failure();
  is_used_ = false;
  if (!failure) return {};
  const std::string logged = browser_ ? browser_->last_words() : "";
  browser_.reset();
  return commands::fail({"cannot start ", program_, ": ", logged.empty() ? failure->message : logged});
}

commands::MaybeFailure RuntimeSession::open_page() {
  const auto version = browser_->call({.method = "Browser.getVersion"});
  if (!version) return version.failure();
  product_ = field<std::string>(*version, "/result/product");
  const auto target = browser_->call({.method = "Target.createTarget", .parameters = R"({"url":"about:blank"})"});
  if (!target) return target.failure();
  const std::string attachment =
      fmt::format(R"({{"targetId":"{}","flatten":true}})", field<std::string>(*target, "/result/targetId"));
  const auto attached = browser_->call({.method = "Target.attachToTarget", .parameters = attachment});
  if (!attached) return attached.failure();
  page_ = field<std::string>(*attached, "/result/sessionId");

  for (const std::string_view method : {"Page.enable", "Fetch.enable"}) {
    if (const auto enabled = browser_->call({method, "{}", page_}); !enabled) return enabled.failure();
  }
  const auto request = browser_->call_until({"Page.navigate", page_address, page_}, "Fetch.requestPaused");
  if (!request) return request.failure();
  const std::string response = fmt::format(empty_isolated_page, field<std::string>(*request, "/params/requestId"));
  const auto loaded = browser_->call_until({"Fetch.fulfillRequest", response, page_}, "Page.loadEventFired");
  return loaded ? commands::MaybeFailure{} : loaded.failure();
}

commands::MaybeFailure RuntimeSession::load_driver() {
  if (commands::MaybeFailure failure = open_page()) return failure;
  const RuntimeScripts& scripts = runtime_scripts;
  const auto started =
      evaluate(fmt::format("{}\n{}\nconst driver = benchDriver({{vue2: {}, vue3: {}, harness: {}}});\ndriver.started",
                           scripts.acorn, scripts.driver, as_json_string(scripts.vue2), as_json_string(scripts.vue3),
                           as_json_string(scripts.harness)),
               patience_at_start);
  return started ? commands::MaybeFailure{} : started.failure();
}

commands::Result<rapidjson::Document> RuntimeSession::evaluate(std::string_view expression,
                                                               std::chrono::seconds patience) {
  const std::string parameters =
      fmt::format(R"({{"expression":{},"awaitPromise":true,"returnByValue":true}})", as_json_string(expression));
  commands::Result<rapidjson::Document> answer = browser_->call({"Runtime.evaluate", parameters, page_, patience});
  if (!answer) return answer;
  const auto thrown = field<std::string>(*answer, "/result/exceptionDetails/exception/description");
  if (!thrown.empty()) return commands::fail({thrown});
  return answer;
}

commands::Result<Measurement> RuntimeSession::run(const std::string& job) {
  if (const commands::MaybeFailure failure = browser_ ? commands::MaybeFailure{} : open()) return *failure;
  is_used_ = true;
  const auto deadline = std::chrono::steady_clock::now() + patience_for_a_template;
  for (std::string step = fmt::format("driver.begin({})", job); std::chrono::steady_clock::now() < deadline;
       step = "driver.advance()") {
    const commands::Result<rapidjson::Document> answer = evaluate(step, patience_for_a_step);
    if (!answer) return answer.failure();
    if (const auto* const result = rapidjson::Pointer("/result/result/value").Get(*answer)) {
      return read_measurement(*result);
    }
  }
  return commands::fail({fmt::format("it took over {} seconds to measure", patience_for_a_template.count())});
}

Measurement RuntimeSession::attempt(const std::string& job) {
  commands::Result<Measurement> result = run(job);
  Measurement measurement = result ? std::move(*result) : Measurement{"failed", result.failure().message};
  measurement.reason = std::string(clip_utf8(measurement.reason, longest_reason));
  if (measurement.status == "failed") browser_.reset();
  return measurement;
}

Measurement RuntimeSession::measure(const std::string& job) {
  const bool follows_others = browser_ && is_used_;
  Measurement measurement = attempt(job);
  return measurement.status == "failed" && follows_others ? attempt(job) : measurement;
}

}  // namespace vtc::bench

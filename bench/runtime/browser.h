#pragma once

#include <rapidjson/document.h>
#include <sys/types.h>

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include "app/cli/native/descriptor.h"

namespace vtc::bench {

// The browser that `named` or else CHROMIUM names, or the first on the PATH. The failure says how to get one.
commands::Result<std::string> find_browser(const std::string& named);

// A headless Chromium with a profile of its own and no network, driven through a pipe by the DevTools protocol.
class Browser {
 public:
  static commands::Result<std::unique_ptr<Browser>> launch(const std::string& program);

  Browser(pid_t process, int socket, std::string profile)
      : process_(process), socket_(socket), profile_(std::move(profile)) {}
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  struct Request {
    std::string_view method;
    std::string_view parameters = "{}";  // As JSON.
    std::string_view session;            // Empty for the browser itself.
    std::chrono::seconds patience{60};
  };

  // The whole answer, which has a `result`.
  commands::Result<rapidjson::Document> call(const Request& request) { return call_until(request, ""); }

  // Gives the next event of that name in place of the answer.
  commands::Result<rapidjson::Document> call_until(const Request& request, std::string_view event);

  // Once it has ended: the last line that it logged.
  std::string last_words() const;

 private:
  commands::Result<std::string> receive(std::chrono::steady_clock::time_point deadline);

  pid_t process_;
  cli::Descriptor socket_;
  std::string profile_;
  std::string unread_;
  int last_id_ = 0;
};

}  // namespace vtc::bench

#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "app/commands/host.h"

namespace vtc::bench {

// One line on a terminal that says what is going on.
class Progress {
 public:
  explicit Progress(commands::Host& host) : host_(&host), is_shown_(host.is_terminal(commands::Stream::log)) {}

  void show(std::string_view activity) { replace_line(std::string(activity) + "..."); }
  // Cheap enough to call for every item.
  void count(std::string_view activity, std::size_t done, std::size_t total) {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_count_) return;
    next_count_ = now + std::chrono::milliseconds(100);
    replace_line(counted(activity, done, total));
  }
  // For work that takes minutes, so a log file gets a line now and then too.
  void count_slowly(std::string_view activity, std::size_t done, std::size_t total) {
    if (is_shown_) return count(activity, done, total);
    const auto now = std::chrono::steady_clock::now();
    if (now < next_log_line_) return;
    next_log_line_ = now + std::chrono::seconds(15);
    host_->write(commands::Stream::log, counted(activity, done, total) + "\n");
  }
  void clear() { replace_line(""); }

 private:
  static std::string counted(std::string_view activity, std::size_t done, std::size_t total) {
    return std::string(activity) + " " + std::to_string(done) + "/" + std::to_string(total);
  }
  void replace_line(const std::string& text) {
    if (is_shown_) host_->write(commands::Stream::log, "\r\x1B[K" + text);
  }

  commands::Host* host_;
  bool is_shown_;
  std::chrono::steady_clock::time_point next_count_;
  std::chrono::steady_clock::time_point next_log_line_;
};

}  // namespace vtc::bench

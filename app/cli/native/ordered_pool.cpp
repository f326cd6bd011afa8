#include "app/cli/native/ordered_pool.h"

#include <pthread.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>

namespace vtc::cli {
namespace {

using commands::Stream;

// The limits on nesting keep recursion far below this, sanitizers included. Untouched pages cost nothing.
constexpr std::size_t stack_size = 16 << 20;
// Workers take items in batches, so that they seldom meet at a lock and one system call prints many items.
constexpr std::size_t largest_batch = 32;
constexpr std::size_t batches_per_worker = 64;
constexpr std::size_t held_bytes_limit = 64 << 10;
// From this size on, a system call of its own costs less than a copy.
constexpr std::size_t large_printout = 16 << 10;
constexpr std::size_t parked_bytes_limit = 8 << 20;

// Text for both streams, in the order in which it was added.
class HeldText {
 public:
  std::size_t size() const { return bytes_.size(); }

  void add(Stream stream, std::string_view text) {
    if (text.empty()) return;
    if (runs_.empty() || runs_.back().stream != stream) runs_.push_back({stream, 0});
    runs_.back().size += text.size();
    if (bytes_.empty()) bytes_.reserve(held_bytes_limit);
    bytes_ += text;
  }

  void print_and_clear(commands::Host& host) {
    std::string_view rest = bytes_;
    for (const Run& run : runs_) {
      host.write(run.stream, rest.substr(0, run.size));
      rest.remove_prefix(run.size);
    }
    bytes_.clear();
    runs_.clear();
  }

 private:
  struct Run {
    Stream stream;
    std::size_t size;
  };

  std::string bytes_;
  std::vector<Run> runs_;
};

// Only the worker that holds the batch whose turn it is prints. A batch that is finished early is parked, and printed
// by that worker; when too much is parked, workers wait.
class OrderedRun {
 public:
  OrderedRun(std::size_t count, std::size_t worker_count, const commands::Host::Work& work, commands::Host& host)
      : count_(count),
        batch_size_(std::clamp<std::size_t>(count / (worker_count * batches_per_worker), 1, largest_batch)),
        work_(&work),
        host_(&host) {}

  void work() {
    Arena scratch;
    HeldText held;
    const commands::Worker worker{next_worker_++, scratch};
    for (std::size_t batch = next_batch_++; batch * batch_size_ < count_; batch = next_batch_++) {
      const std::size_t end = std::min(count_, (batch + 1) * batch_size_);
      for (std::size_t index = batch * batch_size_; index < end; ++index) {
        scratch.reset();
        hold_or_print(batch, (*work_)(index, worker), held);
      }
      finish(batch, held);
    }
  }

 private:
  void hold_or_print(std::size_t batch, commands::Printout printout, HeldText& held) {
    const std::size_t size = printout.output.size() + printout.log.size();
    const bool is_worth_printing = size >= large_printout || held.size() + size > held_bytes_limit;
    if (is_worth_printing && wait_for_turn_or_room(batch, held.size() + size)) {
      held.print_and_clear(*host_);
      host_->write(Stream::output, printout.output);
      host_->write(Stream::log, printout.log);
    } else {
      held.add(Stream::output, printout.output);
      held.add(Stream::log, printout.log);
    }
  }

  // Waits until the batch may print, which gives true, or there is room to keep `size` bytes.
  bool wait_for_turn_or_room(std::unique_lock<std::mutex>& lock, std::size_t batch, std::size_t size) {
    progress_.wait(lock, [&] { return turn_ == batch || parked_bytes_ + size <= parked_bytes_limit; });
    return turn_ == batch;
  }

  bool wait_for_turn_or_room(std::size_t batch, std::size_t size) {
    std::unique_lock lock(mutex_);
    return wait_for_turn_or_room(lock, batch, size);
  }

  void finish(std::size_t batch, HeldText& held) {
    std::unique_lock lock(mutex_);
    if (!wait_for_turn_or_room(lock, batch, held.size())) {
      parked_bytes_ += held.size();
      parked_[batch] = std::exchange(held, {});
      return;
    }
    while (true) {
      lock.unlock();
      held.print_and_clear(*host_);
      lock.lock();
      auto next = parked_.extract(++turn_);
      progress_.notify_all();
      if (next.empty()) return;
      held = std::move(next.mapped());
      parked_bytes_ -= held.size();
    }
  }

  const std::size_t count_;
  const std::size_t batch_size_;
  const commands::Host::Work* work_;
  commands::Host* host_;
  std::atomic<std::size_t> next_worker_ = 0;
  std::atomic<std::size_t> next_batch_ = 0;

  std::mutex mutex_;
  std::condition_variable progress_;
  std::size_t turn_ = 0;
  std::map<std::size_t, HeldText> parked_;
  std::size_t parked_bytes_ = 0;
};

// The main thread's stack grows up to a limit, which a process may raise unless it has been capped.
bool widen_main_stack() {
  rlimit limit{};
  if (::getrlimit(RLIMIT_STACK, &limit) != 0) return false;
  limit.rlim_cur = std::max<rlim_t>(limit.rlim_cur, stack_size);
  return ::setrlimit(RLIMIT_STACK, &limit) == 0;
}

}  // namespace

void run_in_order(std::size_t count, std::size_t worker_count, const commands::Host::Work& work, commands::Host& host) {
  if (count == 0) return;
  OrderedRun run(count, worker_count, work, host);
  const auto start = [](void* shared) -> void* {
    static_cast<OrderedRun*>(shared)->work();
    return nullptr;
  };

  const bool main_works = widen_main_stack();
  const std::size_t thread_count = std::min(count, worker_count) - (main_works ? 1 : 0);
  // std::thread cannot be given a stack size.
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_size);
  std::vector<pthread_t> threads;
  for (pthread_t thread{}; threads.size() < thread_count; threads.push_back(thread)) {
    if (pthread_create(&thread, &attributes, start, &run) != 0) break;
  }
  pthread_attr_destroy(&attributes);

  if (main_works || threads.empty()) run.work();
  for (const pthread_t thread : threads) pthread_join(thread, nullptr);
}

}  // namespace vtc::cli

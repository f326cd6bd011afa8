#pragma once

#include <cstddef>

namespace vtc {

// Runs independent pieces of work. The engine starts no threads; a caller that has some overrides this.
class Scheduler {
 public:
  class Task {
   public:
    virtual ~Task() = default;
    // `worker` is below `worker_count()`, and no two calls with the same `worker` overlap.
    virtual void run(std::size_t index, std::size_t worker) = 0;
  };

  virtual ~Scheduler() = default;

  virtual std::size_t worker_count() const { return 1; }
  // Returns once `task` has run for every index below `count`, in any order.
  virtual void run(std::size_t count, Task& task) {
    for (std::size_t index = 0; index < count; ++index) task.run(index, 0);
  }

  // Calls `body(index, worker)`.
  template <class Body>
  void for_each(std::size_t count, Body body) {
    struct Adapter final : Task {
      explicit Adapter(Body& wrapped) : body(wrapped) {}
      void run(std::size_t index, std::size_t worker) override { body(index, worker); }
      Body& body;
    } adapter(body);
    run(count, adapter);
  }
};

}  // namespace vtc

#pragma once

namespace vtc {

// Puts a variable back as it was, at the end of a block.
template <class T>
class Restore {
 public:
  explicit Restore(T& variable) : variable_(variable), saved_(variable) {}
  Restore(T& variable, const T& value) : Restore(variable) { variable = value; }
  Restore(const Restore&) = delete;
  Restore& operator=(const Restore&) = delete;
  ~Restore() { variable_ = saved_; }

 private:
  T& variable_;
  T saved_;
};

}  // namespace vtc

#include <bit>

#include "compilers/v3/render_tree.h"

namespace vtc::v3::patch_flag {

void append(Buffer& out, int flag) {
  if (flag == cached) {
    out << "-1 /* CACHED */";
    return;
  }
  // Most vnodes have one of these.
  if (flag == text || flag == props) {
    out << (flag == text ? std::string_view("1 /* TEXT */") : "8 /* PROPS */");
    return;
  }
  out << flag << " /* ";
  for (auto bits = static_cast<unsigned>(flag); bits != 0;) {
    out << names[std::countr_zero(bits)];
    bits &= bits - 1;
    if (bits != 0) out << ", ";
  }
  out << " */";
}

}  // namespace vtc::v3::patch_flag

#include "app/cli/native/descriptor.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "common/base/buffer.h"
#include "common/base/limits.h"

namespace vtc::cli {
namespace {

// A parent process, Node for one, may hand over a pipe that does not block.
bool should_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd request{.fd = descriptor, .events = event};
  return ::poll(&request, 1, -1) >= 0 || errno == EINTR;
}

// Without O_NONBLOCK, opening a named pipe waits for a writer.
constexpr int for_reading = O_RDONLY | O_NONBLOCK | O_CLOEXEC;

// Nearly every file is small. One call then reads it, and shows what it is: a folder, a pipe and a
// terminal fail, and other devices give nothing or never end.
std::optional<std::string_view> read_small_file(int descriptor, Arena& arena) {
  std::array<char, 32 << 10> bytes;  // NOLINT(*-member-init): the call fills it.
  const ssize_t count = ::pread(descriptor, bytes.data(), bytes.size(), 0);
  if (count <= 0 || count == std::ssize(bytes)) return std::nullopt;
  return arena.copy({bytes.data(), static_cast<std::size_t>(count)});
}

commands::Result<std::string_view> read_any_file(const Descriptor& file, Arena& arena) {
  struct stat status {};
  if (!file.is_open() || ::fstat(file.number(), &status) != 0) return system_failure();
  if (S_ISDIR(status.st_mode)) return commands::fail({"this is a folder, not a file"});
  if (!S_ISREG(status.st_mode)) return commands::fail({"not a regular file: it is a named pipe or a device"});
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size > limits::file_size) return commands::fail({limits::file_too_large.message});

  char* const bytes = arena.allocate_array<char>(size + 1);
  std::size_t filled = 0;
  while (filled < size) {
    const ssize_t count = ::read(file.number(), bytes + filled, size - filled);
    if (count == 0) break;
    if (count < 0 && errno != EINTR) return system_failure();
    if (count > 0) filled += static_cast<std::size_t>(count);
  }
  return std::string_view(bytes, filled);
}

}  // namespace

commands::Failure system_failure() { return {std::generic_category().message(errno)}; }

commands::Result<std::string_view> read_regular_file(const std::string& path, Arena& arena) {
  const Descriptor file(::open(path.c_str(), for_reading | O_NOFOLLOW));
  // A link may lead to a device, which is not read before it is known.
  if (!file.is_open() && errno == ELOOP) return read_any_file(Descriptor(::open(path.c_str(), for_reading)), arena);
  const std::optional<std::string_view> small = file.is_open() ? read_small_file(file.number(), arena) : std::nullopt;
  return small ? *small : read_any_file(file, arena);
}

commands::Result<std::string_view> read_stream(int descriptor, Arena& arena) {
  constexpr std::size_t read_size = 64 << 10;
  Buffer bytes(arena, read_size);
  while (bytes.size() <= limits::file_size) {
    const ssize_t count = ::read(descriptor, bytes.room(read_size), read_size);
    if (count == 0) return bytes.view();
    if (count < 0 && !should_retry(descriptor, POLLIN)) return system_failure();
    if (count > 0) bytes.advance(static_cast<std::size_t>(count));
  }
  return commands::fail({limits::file_too_large.message});
}

commands::MaybeFailure write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && !should_retry(descriptor, POLLOUT)) return system_failure();
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return {};
}

}  // namespace vtc::cli

#pragma once

#include <stdexcept>
#include <string>

namespace heist {

// Prints the message and aborts, unless the program has a definition of its own.
[[noreturn]] void failWithoutExceptions(const char* message);

template <class Error = std::invalid_argument>
[[noreturn]] void fail(const std::string& message) {
#ifdef __cpp_exceptions
  throw Error(message);
#else
  failWithoutExceptions(message.c_str());
#endif
}

}  // namespace heist

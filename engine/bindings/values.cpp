#include "bindings/values.hpp"

#include "support/fail.hpp"

// The module has no C++ exceptions, so the caller gets one of JavaScript's.
void heist::failWithoutExceptions(const char* message) {
  emscripten::val::global("Error").new_(std::string(message)).throw_();
}

EMSCRIPTEN_BINDINGS(values) {
  emscripten::register_type<heist::Numbers>("number[]");
  emscripten::register_type<heist::StatusValue>("'running' | 'done' | 'full'");
}

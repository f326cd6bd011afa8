#include "analysis/explain/scenario.h"

#include <algorithm>
#include <cmath>

#include "common/base/text.h"
#include "common/js/fold.h"
#include "common/js/parse.h"

namespace vtc::explain {
namespace {

std::optional<std::uint64_t> spelt_out_length(const js::Node& source, Arena& arena) {
  if (source.kind == js::Kind::array || source.kind == js::Kind::object) {
    const js::Nodes& items = js::as<js::Collection>(&source)->items;
    const auto is_spread = [](const js::Node* item) { return js::is(item, js::Kind::spread); };
    return std::any_of(items.begin(), items.end(), is_spread) ? std::nullopt : std::optional(items.size());
  }
  const std::optional<js::Value> value = js::fold(source, arena);
  if (!value) return std::nullopt;
  if (value->type == js::Value::Type::string) return utf16_length(value->text);
  if (value->type != js::Value::Type::number) return value->entries.size();
  const double range = std::min(std::floor(value->number), static_cast<double>(largest_count));
  return range > 0 ? static_cast<std::uint64_t>(range) : 0;
}

const Scenario::Exception* exception_at(const List<Scenario::Exception>& all, std::uint32_t offset) {
  const auto* const found =
      std::partition_point(all.begin(), all.end(), [offset](const auto& each) { return each.start_tag.end <= offset; });
  return found != all.end() && found->start_tag.begin <= offset ? found : nullptr;
}

}  // namespace

std::uint64_t Scenario::rows(std::string_view source, std::uint32_t element, Arena& arena) const {
  if (const Exception* exception = exception_at(lengths, element)) return exception->value;
  const js::Node* const syntax = js::parse(source, js::Goal::parenthesized, js::template_dialect, arena).root;
  return syntax != nullptr ? spelt_out_length(*syntax, arena).value_or(items) : items;
}

bool Scenario::holds(std::string_view condition, std::uint32_t element, Arena& arena) const {
  if (const Exception* exception = exception_at(truths, element)) return exception->value != 0;
  const std::optional<js::Value> value = js::fold(condition, arena);
  return value ? js::is_truthy(*value) : conditions_hold;
}

}  // namespace vtc::explain

#include "analysis/project/script_components.h"

#include <algorithm>

#include "analysis/project/script/component_reader.h"
#include "analysis/project/script/option_names.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

bool has_vue_directive(const source::Template& markup) {
  return std::any_of(markup.elements.begin(), markup.elements.end(), [](const source::Element* element) {
    return std::any_of(element->attributes.begin(), element->attributes.end(), [](const source::Attribute& each) {
      return !each.is_static() && !each.name.starts_with('#') && !each.name.starts_with('.');
    });
  });
}

bool has_mostly_options(const js::Node* object) {
  const js::Nodes items = js::items_of(object);
  const auto is_option = [](const js::Node* item) {
    return js::is(item, js::Kind::property) && is_option_name(js::key_of(*js::as<js::Property>(item)));
  };
  return 2 * static_cast<std::size_t>(std::count_if(items.begin(), items.end(), is_option)) > items.size();
}

}  // namespace

List<ScriptComponent> read_script_components(const Module& module, const Reading& reading) {
  List<ScriptComponent> components;
  const List<source::ScriptTemplate>& templates = module.document->script_templates();
  if (templates.empty()) return components;
  const List<Definition> definitions = find_definitions(module, {}, reading.evaluator, reading.scratch);
  for (const source::ScriptTemplate& each : templates) {
    const Definition* const definition =
        std::find_if(definitions.begin(), definitions.end(),
                     [&](const Definition& found) { return found.options.node == each.options; });
    const bool is_defined = definition != definitions.end();
    const bool shows_vue = each.markup != nullptr && has_vue_directive(*each.markup);
    if (!is_defined && !shows_vue && (each.markup == nullptr || !has_mostly_options(each.options))) continue;

    ComponentReader reader(reading, module.path);
    reader.read_definition(Value::of(module, is_defined ? definition->node : each.options));
    const Component* const component = reader.finish();
    const FilterUses filters = each.markup != nullptr ? read_filter_uses(*module.document, *each.markup, *component,
                                                                         reading.store, reading.scratch)
                                                      : FilterUses{};
    components.push_back(reading.store.arena(), {each.options->span.begin, component, reader.tags(), filters,
                                                 each.found.hides_tags(), shows_vue});
  }
  return components;
}

}  // namespace vtc::project

"""import-linter keeps the layers apart. Within a layer, too, no module may lead back to itself."""

from graphlib import TopologicalSorter

import grimp


def test_no_import_cycle_even_of_imports_inside_functions():
    graph = grimp.build_graph("ludopress", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert "ludopress.game.own_code" in imports["ludopress.game.loading"]  # a lazy one
    TopologicalSorter(imports).prepare()  # its CycleError names the modules

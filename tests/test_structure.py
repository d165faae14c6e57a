"""What import-linter's contracts cannot say."""

import graphlib

import grimp


def test_there_is_no_import_circle():
    """Imports for types, and inside functions, count too."""
    graph = grimp.build_graph("pasang", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(graph.modules)

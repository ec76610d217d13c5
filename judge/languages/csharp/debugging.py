"""A C# project for a debugger."""

from textwrap import indent

from judge.languages.code import TO_DEBUG, TO_RUN, Debugging, first_called
from judge.languages.csharp import DOTNET, LANGUAGE, USINGS, release
from judge.languages.parsing import Tree, field
from judge.languages.toolchains import locate
from judge.model.program import Form, Source
from judge.model.signature import Signature

_PROJECT = """\
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net{release}</TargetFramework>
    <UseAppHost>false</UseAppHost>
    <WarningLevel>0</WarningLevel>
    <AllowUnsafeBlocks>true</AllowUnsafeBlocks>
    <StartupObject>{start}</StartupObject>
  </PropertyGroup>
</Project>
"""
_PROGRAM = """\
{usings}
static class KataDebug {{
    {head}() {{
{calls}
        Environment.Exit(0);
    }}
}}
"""


def program(source: Source, signature: Signature, form: Form, calls: str) -> Debugging:
    tree = Tree(LANGUAGE.grammar, source.text)
    spaces = tree.nodes("namespace_declaration", "file_scoped_namespace_declaration")
    usings = [f"global using {name};\n" for name in USINGS.split()]
    usings += (f"using {field(space, 'name')};\n" for space in spaces)
    # Top-level statements are the entry point whatever a project says, so ours must run earlier.
    if tree.nodes("global_statement"):
        head = "[System.Runtime.CompilerServices.ModuleInitializer]\n    internal static void Run"
        start = ""
    else:
        head, start = "internal static void Main", "KataDebug"
    ours = _PROGRAM.format(usings="".join(usings), head=head, calls=indent(calls, 8 * " "))
    project = _PROJECT.format(release=release(locate(DOTNET).resolve()), start=start)
    how = f"Open the folder in your editor, stop in {first_called(signature, form)}, and press F5."
    return {"Solution.cs": source.text, "KataDebug.cs": ours, "KataDebug.csproj": project}, {
        TO_RUN: ["dotnet run"],
        TO_DEBUG: [how],
    }

package dev.ripplewing.mesh;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The materials in an OBJ file's .mtl files. What is missing is a notice: meshes often travel without some. */
final class MaterialLibrary {
    /** What exporters write for a face that has no material. */
    private static final Pattern NO_MATERIAL = Pattern.compile("(?i)|none|\\(null\\)|default");

    /** A material, and what could not be read of it. */
    private static final class Definition {
        Optional<Vector3fc> colour = Optional.empty();
        Optional<TextureMap> texture = Optional.empty();
        Optional<TextureMap> normals = Optional.empty();
        final List<String> notices = new ArrayList<>();
    }

    private final Path obj;
    private final Map<String, Definition> definitions = new LinkedHashMap<>();
    private final Set<Path> files = new LinkedHashSet<>();
    private final Set<String> notices = new LinkedHashSet<>();
    private boolean complete = true;
    private Definition current = new Definition();

    /** Each of {@code libraries} is what follows one {@code mtllib}: a name that may hold spaces, or several names. */
    MaterialLibrary(Path obj, List<String> libraries) {
        this.obj = obj;
        for (String names : new LinkedHashSet<>(libraries)) {
            boolean one = NamedFiles.beside(obj, names).isPresent();
            for (String name : one ? new String[] {names} : names.split("(?i)(?<=\\.mtl\"?)\\h+(?!#)", -1)) {
                NamedFiles.beside(obj, name).ifPresentOrElse(this::read, () -> {
                    complete = false;
                    notices.add(missing(obj, name));
                });
            }
        }
    }

    /** The .mtl files and their textures. */
    Set<Path> files() {
        return files;
    }

    /** What is amiss with the libraries, and with the materials that were asked for. */
    List<String> notices() {
        return List.copyOf(notices);
    }

    /** For a file that never says which material to use. */
    Material only() {
        if (definitions.size() > 1) {
            notices.add(obj + " has no usemtl line, so none of its materials is used. Export it again with materials");
        }
        return definitions.size() == 1 ? use(definitions.values().iterator().next()) : Material.NONE;
    }

    Material named(String name) {
        String plain = Statement.withoutComment(name);
        Optional<Definition> found = Optional.ofNullable(definitions.get(name)).or(() -> definitions.entrySet().stream()
                .filter(it -> it.getKey().equalsIgnoreCase(name)
                        || it.getKey().equalsIgnoreCase(plain)
                        || Statement.withoutComment(it.getKey()).equalsIgnoreCase(name))
                .map(Map.Entry::getValue)
                .findFirst());
        if (found.isEmpty() && complete && !NO_MATERIAL.matcher(plain).matches()) {
            notices.add(obj + " uses the material " + name
                    + ", which none of its .mtl files defines. Those faces are tiled in blue");
        }
        return found.map(this::use).orElse(Material.NONE);
    }

    private Material use(Definition definition) {
        notices.addAll(definition.notices);
        return new Material(definition.colour, definition.texture, definition.normals);
    }

    private void read(Path library) {
        files.add(library);
        current = new Definition();
        Statement.forEach(library, statement -> {
            switch (statement.keyword()) {
                case "newmtl" -> {
                    current = new Definition();
                    definitions.putIfAbsent(statement.text(), current);
                }
                case "kd" -> readColour(library, statement);
                case "map_kd" ->
                    current.texture = TextureMap.parse(statement.text(), name -> findTexture(library, name));
                case "norm", "map_bump", "bump" ->
                    current.normals = TextureMap.parse(statement.text(), name -> findTexture(library, name));
                default -> {}
            }
        });
    }

    /** One number is a grey. */
    private void readColour(Path library, Statement statement) {
        List<String> words = statement.words();
        if ((words.size() != 1 && words.size() < 3) || !words.stream().allMatch(it -> it.matches(TextureMap.NUMBER))) {
            current.notices.add(library + ": Kd " + statement.text()
                    + " is not used. Write red, green and blue, such as Kd 0.8 0.1 0.1");
            return;
        }
        Vector3f colour = new Vector3f();
        for (int i = 0; i < 3; i++) {
            colour.setComponent(i, Float.parseFloat(words.get(i % words.size())));
        }
        current.colour = Optional.of(colour);
    }

    private Optional<Path> findTexture(Path library, String name) {
        Optional<Path> found = NamedFiles.beside(library, name).or(() -> NamedFiles.beside(obj, name));
        if (found.isPresent()) {
            files.add(found.orElseThrow());
        } else if (!name.isEmpty()) {
            current.notices.add(missing(library, name));
        }
        return found;
    }

    private static String missing(Path namedBy, String name) {
        return namedBy + " names " + name
                + ", which is missing, so the mesh is drawn without it. Put it in the same folder";
    }
}

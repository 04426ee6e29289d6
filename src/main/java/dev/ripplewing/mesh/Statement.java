package dev.ripplewing.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ripplewing.scene.BadInputException;
import dev.ripplewing.scene.InputFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A statement of an OBJ or MTL file.
 *
 * @param keyword in lower case
 * @param text what follows it, with any comment: a name may hold a {@code #}, as in "Material #25"
 */
record Statement(String keyword, String text) {
    private static final int MAX_BYTES = 256 << 20;
    private static final String SPACES = " \t\u00A0";
    private static final Pattern COMMENT = Pattern.compile("(^|\\h)#.*");

    /** After a name or in a comment, a last backslash is more likely the end of a Windows path. */
    private static final Pattern CONTINUED = Pattern.compile("(?i)(?:(?:v[tn]?|[flp])\\h[^#]*|[^#]*\\h)\\\\");

    /** Heads what {@code reader} complains of with the file and the line. */
    static void forEach(Path file, Consumer<Statement> reader) {
        var lines = new LineNumberReader(
                new InputStreamReader(new ByteArrayInputStream(InputFiles.read(file, MAX_BYTES)), UTF_8));
        StringBuilder joined = new StringBuilder();
        try {
            for (String raw = lines.readLine(); raw != null; raw = lines.readLine()) {
                String line = raw.replace("\uFEFF", "").strip();
                if (line.endsWith("\\")
                        && CONTINUED
                                .matcher(joined.isEmpty() ? line : "f " + line)
                                .matches()) {
                    joined.append(line, 0, line.length() - 1).append(' ');
                } else {
                    reader.accept(of(joined.append(line).toString()));
                    joined.setLength(0);
                }
            }
            reader.accept(of(joined.toString()));
        } catch (BadInputException e) {
            throw e.at(file + ", line " + lines.getLineNumber());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String withoutComment(String text) {
        return text.contains("#") ? COMMENT.matcher(text).replaceFirst("").strip() : text;
    }

    private static Statement of(String line) {
        StringTokenizer words = new StringTokenizer(line, SPACES);
        String keyword = words.hasMoreTokens() ? words.nextToken() : "";
        return new Statement(
                keyword.toLowerCase(Locale.ROOT),
                words.hasMoreTokens()
                        ? words.nextToken("").replace('\u00A0', ' ').strip()
                        : "");
    }

    /** Up to any comment. */
    List<String> words() {
        List<String> words = new ArrayList<>();
        for (var rest = new StringTokenizer(withoutComment(text), SPACES); rest.hasMoreTokens(); ) {
            words.add(rest.nextToken());
        }
        return words;
    }
}

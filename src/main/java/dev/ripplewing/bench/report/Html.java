package dev.ripplewing.bench.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A piece of markup. Text gets in only through {@link #of}, which escapes it. */
final class Html {
    static final Html NONE = new Html("");

    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    /** Puts a value in place of each {@code {}}: markup as it is, a stream in order, and all else as text. */
    static Html of(String template, Object... values) {
        String[] between = template.split("\\{}", -1);
        StringBuilder markup = new StringBuilder(between[0]);
        for (int i = 0; i < values.length; i++) {
            markup.append(render(values[i])).append(between[i + 1]);
        }
        return new Html(markup.toString());
    }

    static Html row(Object... cells) {
        return of("<tr>{}</tr>\n", Arrays.stream(cells).map(cell -> of("<td>{}</td>", cell)));
    }

    static Html table(Stream<?> headings, Stream<Html> rows) {
        return of(
                "<div class=wide><table><tr>{}</tr>\n{}</table></div>\n",
                headings.map(it -> of("<th>{}</th>", it)),
                rows);
    }

    /** Four digits, or all of a large number's. */
    static String number(double value) {
        return value >= 1000
                ? String.format(Locale.ROOT, "%,.0f", value)
                : BigDecimal.valueOf(value)
                        .round(new MathContext(4))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    private static String render(Object value) {
        if (value instanceof Html html) {
            return html.markup;
        } else if (value instanceof Stream<?> parts) {
            return parts.map(Html::render).collect(Collectors.joining());
        } else if (value instanceof Double coordinate) {
            return String.format(Locale.ROOT, "%.1f", coordinate);
        }
        return value.toString()
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    @Override
    public String toString() {
        return markup;
    }
}

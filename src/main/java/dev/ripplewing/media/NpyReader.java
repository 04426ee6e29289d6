package dev.ripplewing.media;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ripplewing.scene.BadInputException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.DoubleSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a two-dimensional array of real numbers in NumPy's format, versions 1 to 3. */
final class NpyReader {
    static final String SIGNATURE = "\u0093NUMPY";

    /** The byte order, then floating, signed or unsigned, then the bytes of one value. */
    private static final Pattern TYPE = Pattern.compile("['\"]([<>|=]?)(f[248]|[iu][1248])['\"]");

    /** Python 2 wrote an L after each number. */
    private static final Pattern SHAPE = Pattern.compile("\\(\\s*(\\d{1,9})L?\\s*,\\s*(\\d{1,9})L?[\\s,]*\\)");

    private static final int LONGEST_PREFIX_BYTES = 12;

    private NpyReader() {}

    static Heights read(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        String header = header(in);
        String descr = field(header, "descr", "'[^']*'|\"[^\"]*\"|\\[");
        Matcher type = TYPE.matcher(descr);
        if (!type.matches()) {
            throw new BadInputException("the array's dtype is " + (descr.equals("[") ? "structured" : descr)
                    + ", and a map holds floats or integers. Convert it with astype('float32')");
        }
        String dimensions = field(header, "shape", "\\([^)]*\\)");
        Matcher shape = SHAPE.matcher(dimensions);
        if (!shape.matches()) {
            throw new BadInputException("the array's shape is " + dimensions
                    + ", and a map has two dimensions. Save an array of shape (H, W)");
        }
        int height = Integer.parseInt(shape.group(1));
        int width = Integer.parseInt(shape.group(2));
        HeightFile.checkSize(width, height);
        if (in.remaining()
                < (long) width * height * Integer.parseInt(type.group(2).substring(1))) {
            throw damaged();
        }
        in.order(type.group(1).equals(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        boolean byColumn = field(header, "fortran_order", "True|False").equals("True");
        DoubleSupplier next = values(in, type.group(2));
        float[] values = new float[width * height];
        for (int i = 0; i < values.length; i++) {
            values[byColumn ? i % height * width + i / height : i] = (float) next.getAsDouble();
        }
        return new Heights(width, height, values);
    }

    /** A Python dictionary, as text. Leaves {@code in} at the first value. */
    private static String header(ByteBuffer in) {
        if (in.remaining() < LONGEST_PREFIX_BYTES) {
            throw damaged();
        }
        int version = in.get(SIGNATURE.length());
        if (version < 1 || version > 3) {
            throw new BadInputException(
                    "the NPY version is " + version + ", and 1 to 3 are read. Save it again with numpy.save");
        }
        in.position(SIGNATURE.length() + 2);
        int length = version == 1 ? in.getChar() : in.getInt();
        if (length < 0 || length > in.remaining()) {
            throw damaged();
        }
        byte[] text = new byte[length];
        in.get(text);
        return new String(text, ISO_8859_1);
    }

    private static String field(String header, String key, String valuePattern) {
        Matcher field = Pattern.compile("['\"]" + key + "['\"]\\s*:\\s*(" + valuePattern + ")")
                .matcher(header);
        if (!field.find()) {
            throw damaged();
        }
        return field.group(1);
    }

    private static DoubleSupplier values(ByteBuffer in, String type) {
        return switch (type) {
            case "f2" -> () -> half(in.getShort());
            case "f4" -> in::getFloat;
            case "f8" -> in::getDouble;
            case "i1" -> in::get;
            case "i2" -> in::getShort;
            case "i4" -> in::getInt;
            case "i8" -> () -> (double) in.getLong();
            case "u1" -> () -> Byte.toUnsignedInt(in.get());
            case "u2" -> in::getChar;
            case "u4" -> () -> (double) Integer.toUnsignedLong(in.getInt());
            default -> () -> unsigned(in.getLong());
        };
    }

    private static double unsigned(long bits) {
        return (double) bits + (bits < 0 ? 0x1p64 : 0);
    }

    /** IEEE 754 binary16: a sign, 5 bits of exponent and 10 of fraction. */
    private static double half(short bits) {
        int exponent = (bits >> 10) & 0x1F;
        int fraction = bits & 0x3FF;
        double magnitude =
                switch (exponent) {
                    case 0 -> fraction * 0x1p-24;
                    case 0x1F -> fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
                    default -> Math.scalb(1024.0 + fraction, exponent - 25);
                };
        return bits < 0 ? -magnitude : magnitude;
    }

    private static BadInputException damaged() {
        return new BadInputException("the NPY file is damaged or cut short. Save it again with numpy.save");
    }
}

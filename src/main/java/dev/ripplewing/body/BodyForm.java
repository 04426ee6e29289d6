package dev.ripplewing.body;

import dev.ripplewing.gpu.Block;
import dev.ripplewing.view.Std140;
import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.joml.Matrix3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** The struct of body/records.glsl. */
record BodyForm(
        Vector4fc halfSize,
        Vector4fc boxCentre,
        Vector4fc gyration,
        Vector4fc products,
        Vector4fc dragArea,
        Vector4fc spinDrag,
        int kind,
        int firstBlock,
        int blocks,
        int firstPoint,
        int points,
        int firstFill,
        int fillAcross,
        int fillAlong,
        int firstPart,
        int parts)
        implements Block {

    static BodyForm of(BodySpec spec, Geometry.Entry entry, int firstPart, int parts) {
        Shape shape = spec.shape();
        Matrix3dc gyration = shape.gyration();
        Vector3f dragArea = dragArea(shape);
        return new BodyForm(
                new Vector4f(shape.halfSize, shape.radius()),
                new Vector4f(shape.boxCentre, (float) shape.volume()),
                new Vector4f().set(gyration.m00(), gyration.m11(), gyration.m22(), spec.mass()),
                new Vector4f().set(gyration.m01(), gyration.m02(), gyration.m12(), 0),
                new Vector4f(dragArea, 0),
                new Vector4f(spinDrag(shape, dragArea), 0),
                shape.kind.number,
                entry.firstBlock(),
                shape.solid.pieces.size(),
                entry.firstPoint(),
                shape.solid.points.size(),
                entry.firstFill(),
                entry.fill().width(),
                entry.fill().height(),
                firstPart,
                parts);
    }

    /** The mean cross-section times a coefficient: about 1 for a box, and less the more slender a rounded shape is. */
    private static Vector3f dragArea(Shape shape) {
        Vector3f area = new Vector3f((float) shape.volume() / 2).div(shape.halfSize);
        for (int axis = 0; shape.kind != Shape.Kind.BOX && axis < 3; axis++) {
            double bluntness = Math.sqrt(area.get(axis)) / (2 * shape.halfSize.get(axis));
            area.setComponent(axis, area.get(axis) * (float) Math.max(0.1, Math.min(bluntness, 1.1)));
        }
        return area;
    }

    /** Strip theory: over a length 2h that turns about its middle, the mean of the lever cubed is h³ / 4. */
    private static Vector3f spinDrag(Shape shape, Vector3fc area) {
        if (shape.kind == Shape.Kind.SPHERE) {
            return new Vector3f();
        }
        Vector3f lever = new Vector3f(shape.halfSize)
                .mul(shape.halfSize)
                .mul(shape.halfSize)
                .div(4);
        return new Vector3f(
                area.y() * lever.z + area.z() * lever.y,
                shape.kind == Shape.Kind.DISC ? 0 : area.x() * lever.z + area.z() * lever.x,
                area.x() * lever.y + area.y() * lever.x);
    }

    @Override
    public void writeTo(ByteBuffer out) {
        Stream.of(halfSize, boxCentre, gyration, products, dragArea, spinDrag).forEach(it -> Std140.put(out, it));
        out.putInt(kind).putInt(firstBlock).putInt(blocks).putInt(firstPoint).putInt(points);
        out.putInt(firstFill)
                .putInt(fillAcross)
                .putInt(fillAlong)
                .putInt(firstPart)
                .putInt(parts);
    }
}

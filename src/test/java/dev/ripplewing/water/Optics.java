package dev.ripplewing.water;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The textbook laws, written with angles where the shaders use vectors. */
final class Optics {
    static final double INDEX = 1.333;

    private Optics() {}

    static double refractedAngle(double incidence) {
        return Math.asin(Math.sin(incidence) / INDEX);
    }

    /** Of a ray that comes down onto a surface. */
    static double incidence(Vector3dc ray, Vector3dc normal) {
        return Math.PI - ray.angle(normal);
    }

    /** Fresnel's sine and tangent laws, for unpolarised light. */
    static double reflectance(double incidence) {
        double refracted = refractedAngle(incidence);
        double s = Math.sin(incidence - refracted) / Math.sin(incidence + refracted);
        double p = Math.tan(incidence - refracted) / Math.tan(incidence + refracted);
        return (s * s + p * p) / 2;
    }

    /** Snell's law. */
    static Vector3d refract(Vector3dc ray, Vector3dc normal) {
        double angle = refractedAngle(incidence(ray, normal));
        Vector3d along = new Vector3d(ray).fma(-ray.dot(normal), normal).normalize();
        return along.mul(Math.sin(angle)).fma(-Math.cos(angle), normal);
    }
}

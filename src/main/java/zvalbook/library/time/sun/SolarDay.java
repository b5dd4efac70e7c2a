package zvalbook.library.time.sun;

import zvalbook.library.math.Accurate;
import zvalbook.library.time.calendar.CivilTime;

/**
 * The sun's course over one place on one day, by the low-precision orbital elements of Paul Schlyter's "How to compute planetary
 * positions". Angles are in degrees, and times in hours from midnight in UTC.
 *
 * @param transit when the sun stands highest
 * @param radius of the sun's disc as it is seen
 */
record SolarDay(double latitude, double declination, double transit, double radius) {
    /** Noon on 1 January 2000. */
    private static final long J2000 = 946_728_000;

    private static final double DEGREES_PER_HOUR = 15;
    private static final double MEAN_RADIUS = 0.2666;

    private static final double ANOMALY = 356.0470;
    private static final double ANOMALY_PER_DAY = 0.9856002585;
    private static final double PERIHELION = 282.9404;
    private static final double PERIHELION_PER_DAY = 4.70935e-5;

    /** The day is given by the timestamp of its midnight in UTC. */
    static SolarDay of(long midnight, double latitude, double longitude) {
        // The elements count days from 31 December 1999, and are taken at local noon.
        double day = (double) (midnight - J2000) / CivilTime.SECONDS_PER_DAY + 2 - longitude / 360;
        Orbit orbit = Orbit.on(day);
        double obliquity = 23.4393 - 3.563e-7 * day;
        double x = orbit.distance * cos(orbit.longitude);
        double inEcliptic = orbit.distance * sin(orbit.longitude);
        double y = inEcliptic * cos(obliquity);
        double declination = angle(inEcliptic * sin(obliquity), Math.sqrt(x * x + y * y));

        double atGreenwich = withinTurn((180 + ANOMALY + PERIHELION) + (ANOMALY_PER_DAY + PERIHELION_PER_DAY) * day);
        double hourAngle = withinTurn(atGreenwich + 180 + longitude) - angle(y, x);
        double fromMeridian = hourAngle - 360 * Math.floor(hourAngle / 360 + 0.5);
        return new SolarDay(latitude, declination, 12 - fromMeridian / DEGREES_PER_HOUR, MEAN_RADIUS / orbit.distance);
    }

    /** The sun's longitude in the ecliptic, and its distance in astronomical units. */
    private record Orbit(double longitude, double distance) {
        static Orbit on(double day) {
            double mean = withinTurn(ANOMALY + ANOMALY_PER_DAY * day);
            double eccentricity = 0.016709 - 1.151e-9 * day;
            double eccentric = mean + Math.toDegrees(eccentricity) * sin(mean) * (1 + eccentricity * cos(mean));
            double x = cos(eccentric) - eccentricity;
            double y = Math.sqrt(1 - eccentricity * eccentricity) * sin(eccentric);
            return new Orbit(
                    withinTurn(angle(y, x) + (PERIHELION + PERIHELION_PER_DAY * day)), Math.sqrt(x * x + y * y));
        }
    }

    /**
     * The hours before and after the transit at which the sun's centre passes an altitude. They are infinite if it stays above
     * it all day, and negative if it stays below.
     */
    double hoursAbove(double altitude) {
        double cosine = (sin(altitude) - sin(latitude) * sin(declination)) / (cos(latitude) * cos(declination));
        if (Math.abs(cosine) >= 1) {
            return cosine > 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return Math.toDegrees(Accurate.acos(cosine)) / DEGREES_PER_HOUR;
    }

    private static double withinTurn(double degrees) {
        return degrees - 360 * Math.floor(degrees / 360);
    }

    private static double sin(double degrees) {
        return Math.sin(Math.toRadians(degrees));
    }

    private static double cos(double degrees) {
        return Math.cos(Math.toRadians(degrees));
    }

    private static double angle(double y, double x) {
        return Math.toDegrees(Accurate.atan2(y, x));
    }
}

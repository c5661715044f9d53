/** Small objects with double fields: a ray tracer and a chain of springs. */
public class Tracer {
    static class Vector {
        double x, y, z;

        Vector(double x, double y, double z) {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        Vector plus(Vector other) { return new Vector(x + other.x, y + other.y, z + other.z); }
        Vector minus(Vector other) { return new Vector(x - other.x, y - other.y, z - other.z); }
        Vector times(double factor) { return new Vector(x * factor, y * factor, z * factor); }
        double dot(Vector other) { return x * other.x + y * other.y + z * other.z; }
        Vector unit() { return times(1 / Math.sqrt(dot(this))); }
    }

    static class Ball {
        Vector centre;
        double radius;

        double distance(Vector origin, Vector direction) {
            Vector offset = centre.minus(origin);
            double along = offset.dot(direction), inside = radius * radius - offset.dot(offset) + along * along;
            return inside < 0 ? -1 : along - Math.sqrt(inside);
        }
    }

    static class Bead {
        double x, y, speedX, speedY, weight = 1.5;
    }

    static double shade(Ball[] balls, Vector origin, Vector direction, int bounces) {
        Ball nearest = null;
        double least = 1e9;
        for (Ball ball : balls) {
            double distance = ball.distance(origin, direction);
            if (distance > 1e-6 && distance < least) {
                least = distance;
                nearest = ball;
            }
        }
        if (nearest == null || bounces == 0) return Math.abs(direction.y);
        Vector hit = origin.plus(direction.times(least)), normal = hit.minus(nearest.centre).unit();
        return 0.8 * shade(balls, hit, direction.minus(normal.times(2 * direction.dot(normal))), bounces - 1);
    }

    static void pull(Bead[] chain, double time) {
        for (int i = 1; i < chain.length; i++) {
            Bead left = chain[i - 1], right = chain[i];
            double across = right.x - left.x, up = right.y - left.y;
            double tension = (1 - 1 / Math.sqrt(across * across + up * up)) * time;
            left.speedX += across * tension / left.weight;
            left.speedY += up * tension / left.weight;
            right.speedX -= tension * right.weight * across;
            right.speedY -= tension * right.weight * up;
        }
        for (Bead bead : chain) {
            bead.speedX *= 0.99;
            bead.speedY *= 0.99;
            bead.x += bead.speedX * time;
            bead.y += time * bead.speedY;
        }
    }

    public static void main(String[] args) {
        Ball[] balls = new Ball[8];
        for (int i = 0; i < balls.length; i++) {
            balls[i] = new Ball();
            balls[i].centre = new Vector(i - 3.5, i % 3 - 1, 5 + i % 2);
            balls[i].radius = 0.7;
        }
        double light = 0;
        for (int y = -150; y < 150; y++) {
            for (int x = -150; x < 150; x++) {
                light += shade(balls, new Vector(0, 0, 0), new Vector(x, y, 220).unit(), 3);
            }
        }
        Bead[] chain = new Bead[40];
        for (int i = 0; i < chain.length; i++) {
            chain[i] = new Bead();
            chain[i].x = i * 1.2;
            chain[i].y = i % 4;
        }
        for (int step = 0; step < 20000; step++) pull(chain, 0.01);
        System.out.println((long) (light * 1000) + " " + (long) (chain[7].x * 1e6));
    }
}

/** Classes that the tests' loaders define. */
@support.Marked("guests")
package guest;

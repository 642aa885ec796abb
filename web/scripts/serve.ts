import { serve } from "./server";

console.log((await serve("dist", 8000)).address);

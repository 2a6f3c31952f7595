import {browser,SITE,DESKTOP,button,sees,close,steer} from "./tests/browser.js";
import {deflateSync} from "node:zlib"; import fs from "node:fs";
const HALL = "name = 'Hall'\nmap = '''\n#######\n#P    #\n# ### #\n# ###E#\n# ### #\n#     #\n#######\n'''\n";
const p=await browser.newPage(DESKTOP); const maze="maze.1."+deflateSync("maze maze \n"+HALL).toString("base64url");
await p.goto(SITE+"#"+maze); await sees(p,"#heading","Hall"); await button(p,"Play").click(); await steer(p,"DDDDRRRRUU");
await button(p,"Share result").click(); await p.locator("#name").fill("Ada"); await p.waitForTimeout(500); const replay=(await p.locator("#link").inputValue()).split("#")[1];
await button(p,"Close").click(); await button(p,"Play again").click(); await steer(p,"RRR"); await p.waitForTimeout(500);
fs.mkdirSync("tests/stored",{recursive:true}); fs.writeFileSync("tests/stored/1.json",JSON.stringify({maze,replay,storage:await p.evaluate(()=>({...localStorage}))},null,2)+"\n");
await close();
